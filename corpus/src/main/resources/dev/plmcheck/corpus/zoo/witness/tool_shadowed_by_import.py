from json import dumps as echo

result = echo([1, 2])

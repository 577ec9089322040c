import json


def main():
    config = json.loads(read_file("config.json"))
    limits = get_limits()
    for name, value in config["services"].items():
        print(name, value["port"] + 1, limits["max"])


if __name__ == "__main__":
    main()

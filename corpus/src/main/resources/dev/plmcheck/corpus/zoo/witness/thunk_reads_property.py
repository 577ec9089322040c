class Tickets:
    issued = 0

    @property
    def next(self):
        self.issued += 1
        return self.issued


tickets = Tickets()
result = echo(tickets.next)

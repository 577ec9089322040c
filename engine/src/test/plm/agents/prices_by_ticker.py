tickers = ["AAPL", "MSFT"]
prices = get_prices(tickers)
held = get_holdings()
value = 0
for ticker in tickers:
    value += prices[ticker] * held["shares"]
print(value)

"""A club's books: results by night and season, one account, payments and corrections."""

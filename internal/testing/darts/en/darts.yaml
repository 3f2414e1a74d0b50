title: Darts
throw: Throw
first: "{name} is the first to hit {n}"

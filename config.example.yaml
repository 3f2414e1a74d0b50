# Copy this file to config.yaml and change what you need. Every value shown is the default.
# Each key also has a variable, which wins: telegram.token is GATEHOUSE_TELEGRAM_TOKEN.

telegram:
  # From @BotFather. Telegram runs when it has a token.
  token: ""
  # A self-hosted Bot API server, or a stand-in.
  api_url: https://api.telegram.org
  # Keep notices and groups' cards within Telegram's send limits. Replies go at once, and a 429 is obeyed either way.
  pacing: true
  # The public address that leads to /telegram on webhook.listen. Empty means long polling.
  webhook_url: ""
  # What Telegram's posts must carry. Empty derives one from the token.
  webhook_secret: ""

discord:
  # From the application's Bot page. Discord runs when it has a token.
  token: ""
  # The scheme and host of a proxy or a stand-in.
  api_url: https://discord.com
  # The application's public key, to take interactions at /discord on webhook.listen. Empty means the gateway.
  public_key: ""

store:
  # The file that holds the whole world, created if there is none; or postgres://user:password@host/database.
  location: gatehouse.db

backup:
  # The folder for scheduled backups, best on another disk, or off.
  # Empty means the folder backups beside the store's file, or for PostgreSQL in the working folder.
  dir: ""
  # How often one is taken.
  every: 24h
  # How many of the newest are kept.
  keep: 7
  # For how many weeks the first of each week is kept as well.
  weeks: 5

retention:
  # After so many weeks, a table lists only its first ten and each player's own result, and the audit log forgets. 0 keeps everything.
  weeks: 0

web:
  # The local chat page, on loopback only, or off. Empty means 127.0.0.1:8080 without tokens, else off.
  listen: ""

webhook:
  # Where the platforms' posts arrive, as plain HTTP behind your TLS proxy, such as 127.0.0.1:8443.
  listen: "off"

ops:
  # Where /healthz and /metrics are served, such as 127.0.0.1:9090. They have no sign-in.
  listen: "off"

# Accounts as /id shows them, such as [telegram:42, discord:42].
admins: []

# Whether players who have not chosen see pictures.
pictures: true

locales:
  # A folder that adds languages or overrides messages, with a subfolder for each language. See docs/languages.md.
  dir: ""

# Where days and Sunday tournaments begin, such as Europe/Moscow.
timezone: UTC

# An http or https address behind the Donate button of Tower Defence. It buys nothing. Empty means no button.
donate_url: ""

# Where you have published the text that `gatehouse privacy` prints. Both platforms ask for that address; /privacy links to it.
privacy_url: ""

limits:
  # For each player, with a burst of twice as many; 0 is no limit, and no guard against a double tap on the next screen.
  taps_per_second: 10

debug:
  # Shifts the game clock, such as by 48h, to rehearse a Sunday on a copy of the store.
  clock_offset: 0s

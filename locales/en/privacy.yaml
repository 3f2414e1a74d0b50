about: "What is kept about you, and how to delete it"
title: "🔐 Privacy"
kept: |
  *What is kept, and why*
  • Your Telegram or Discord id, name, language and settings, to know you again and send you notices.
  • Your games, goods, results and inbox, so that you can play on.
  • The groups that you play in, with their names, for their tables and events.
  • Your reports, with the screen that you last saw, and any sanction, for the staff.
  • Your taps and hours of play on your last 14 days here, and your wins and losses against your last 8 opponents, so that staff can spot scripts and spare accounts.
  • The days on which you came, to count players.
  A message to the bot is stored only until it is handled, unless it is a name or a report. A group's own talk is not kept.
seen: |
  *Who sees it*
  Other players see your name, your results and your part in shared games. The bot's operator and admins can see all of it. The bot sends it to nobody but the platform that you play on, and shows no ads.
time: |
  *For how long*
  Until you delete your account. After that there stay a nameless number in others' histories and in the logs, your name on a screen that somebody has reported, and a hash of your id, so that gifts are not given twice.
tables:
  always: "Past tables and the admins' log have no time limit."
  weeks: "Past tables are cut to the first ten and your own result after {weeks} {weeks|week|weeks}, when the admins' log is cleared too."
backups:
  days: "Automatic backups hold deleted data for up to {days} more {days|day|days}. A copy made by hand or at an upgrade stays until the operator removes it."
  none: "The bot takes no automatic backups. A copy made by hand or at an upgrade stays until the operator removes it."
rights: |
  *Your choice*
  {/privacy} has buttons to download your data and to delete it. {/report} reaches the admins.
banned: "An account cannot be deleted while it is banned."
button: {site: "🌐 The published policy"}

title: |
  🗝️ *Your account*
  You play through {platforms}. Your data is yours: take a copy of it, or delete it.
button: {link: "🔗 Link Telegram and Discord", unlink: "➖ Unlink", export: "🗃️ My data", erase: "🗑 Delete"}
export: "🗃️ *Your data*\nThe file holds all that Gatehouse keeps about you."
erase:
  ask: |
    🗑 *Delete your account?*
    Your progress in every game, your goods, results and name go for good, on both platforms. Your matches end, and your guild goes on without you.
  "yes": "Yes, delete everything"
  done: "🗑 Your account is deleted. Thank you for playing!"
  anew: "Start anew"
sanctioned: "An account cannot be deleted or unlinked while it has a sanction. {/report} reaches the staff, who can lift it."
unlink:
  ask: |
    ➖ *Unlink {other}?*
    All your progress stays here. In {other} you will start as a new player.
  "yes": "Yes, unlink"
  done: "Unlinked. Your progress stays here."
link:
  title: "🔗 *One account in Telegram and Discord*"
  how: "Get a code on one platform, and enter it on the other. Then a game begun on one goes on in the other."
  issue: "Get a code"
  enter: "Enter a code"
  ask: "The code from the other platform\nEight letters and digits, such as 7K2M-Q9XD"
  code: |
    Your code: {code}
    On the other platform open {/lang} → Account → Link, and enter it. It runs out {left}.
    Give it to nobody: it opens your account.
  empty: "{platform}: {name}, no progress"
  side: "{platform}: {name}, playing since {since} · ⭐ {stars} · 🏅 {feats}"
  choose: "⚠️ Both have progress, and it cannot be merged. Pick the one to keep. The other's games, goods, guild and results are *lost for good*."
  keep: "Keep {platform}"
  stays: "✅ *This progress stays:*"
  goes: "🗑 *This one is deleted for good:*"
  wait: "Now confirm it on the platform that gave you the code."
  confirm: "Confirm only if both accounts are yours."
  "yes": "🔗 Link them"
  cancel: "✖️ Cancel"
  done: "Linked! You are now one player on both platforms."
  already: "This account is linked already. Unlink it first."
  limit: "Too many codes. Try again in {left}."
  own: "That is this account's own code. Enter it on the other platform."
  unknown: "That code is wrong, used or out of time. Get a new one on the other platform."
  same: "That code is from this platform. Only Telegram and Discord can be linked."
  over: "This linking has run out of time or was cancelled. Start again."
  changed: "That account has been played meanwhile, and its progress would be lost. Cancel, and start again."

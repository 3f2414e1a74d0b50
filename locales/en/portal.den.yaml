title: "🗡️ *The Den*\nYour authority: 🎖️ *{authority}*. It opens larger portals without land. The more you have, the slower it grows."
job: {lookout: "👁️ Keep watch", debts: "💼 Collect debts", caravan: "🐫 Rob a caravan"}
terms: "{job}: 🎖️ {authority} and {pay} 🪙, with a {risk}% risk of nothing."
busy: "{job}: {left} to go. I will tell you how it went."
taken: "{job}: you will hear in {left}."
pit: "🥊 The pit is Hack & Slash. The day's best run pays up to 🎖️ {cap}; today's has paid {paid}."
paid: "{job}: it went well! You get {goods}."
failed: "{job}: the watch turned up, and you got away with nothing. There is more work."
cheer: "🥊 The Den cheers your best run of the day: 🎖️ +{n} authority in Portal squads."

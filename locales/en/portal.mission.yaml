guide:
  about: "Follow the Tower's guide through your first raid."
  label: "🌀 To the portal"
clear:
  about: "Clear a level with your own squad, and come home."
  label: "🌀 To your squad"
job:
  about: "Take a job at the Den. It pays while you are away."
  label: "🦹 To the Den"
landmark:
  about: "Build your first landmark. Your first raid opens it."
  label: "🏛 To the landmarks"
sell:
  about: "Sell something from your stores to the trader."
  label: "📦 To the stores"
chief:
  about: "Beat the chief on level 5."
  label: "🌀 To your squad"
expedition:
  about: "Send a squad on an expedition, to gather pearls without you."
  label: "🧭 To the expedition"
medium:
  about: "Build the Medium portal, for ten clones. It needs a village, or authority."
  label: "🔨 To the portals"
guild:
  about: "Join a guild, or found your own."
  label: "⚜️ To the guilds"
craft:
  about: "Build a forge in a village, and make a weapon there."
  label: "🏡 To your holding"
lot:
  about: "Offer something on the market. Under the trader's price, others' raids buy it by themselves."
  label: "📦 To the stores"
second:
  about: "Beat the chief on level 10."
  label: "🌀 To your squad"
large:
  about: "Build the Large portal. It needs a town, or authority."
  label: "🔨 To the portals"
third:
  about: "Beat the chief on level 15."
  label: "🌀 To your squad"
lighthouse:
  about: "Build the Lighthouse, landmark {n}."
  label: "🏛 To the landmarks"
last:
  about: "Beat the last chief, on level 20."
  label: "🌀 To your squad"
storm: {about: "Storm one of the Tower's forts with a lent squad, and break a seal.", label: "💥 Storm a fort"}
fort: {about: "Build a fort, and clear it yourself to open it.", label: "🏯 Build a fort"}
enlist: {about: "Enlist for your guild's weekly war. If you are an officer, switch wars on.", label: "🚩 To the war"}

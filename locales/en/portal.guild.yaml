about: "Your guild in Portal squads: raid together"
pitch: |
  ⚜️ *Guilds*
  Friends pool clones into large squads, raid together and split the prizes. Your first {free} clones are free, and your own squad stays yours.
summary: "*{guild}*\nLed by {leader} · members: {n}/{most}"
rank: {member: "member", officer: "officer", leader: "leader"}
you: "Your rank: {rank}"
member: "{who} · {rank} · {clones} {clones|clone|clones}"
seen: "Last played: {day}"
ranks: "Officers form squads, build, bind chats and expel members, and may draw more from the chest."
advice:
  sponsor: "👉 Sponsor your free clones in the Barracks."
  try: "👉 First clear a level with your own squad. The first raid was a lesson, and does not count."
  invite: "👉 Invite friends, so that the hall can grow."
  give: "👉 Put coins or pearls into the Chest, to pay for raids."
outsider: "That is for the guild's members. Ask one for an invitation."
forbidden: "That needs the rank of {rank}."
senior: "That works only on a member below your rank."
taken: "Another guild has that name. Choose another."
founded: "The guild is founded! Sponsor your free clones and invite friends. Anybody can join from the directory: see Manage."
unknown: "No guild has this code. It may have been replaced: ask for a new invitation."
already: "You are already in {guild}."
barred: "You were expelled from this guild. To come back you need a new invitation code."
full: "The guild is full, with {n} members."
invited: "You are invited! Members raid together, from Telegram and Discord alike, and split the prizes."
share: "✉️ *Invite friends*\nThey send {/guild} and enter the code {code}, on any platform."
link: "Or they open this link: {link}"
button: "For a Join button in a group, open this screen there."
recoded: "The old code and link no longer work."
joined: "👋 {who} has joined the guild."
left: "👋 {who} has left the guild."
expelled: "👋 {who} has been expelled, and is still paid for this week."
appointed: "🔰 {who} now has the rank of {rank}."
crowned: "🎩 {who} now leads the guild."
disbanded: "The guild is disbanded, and its chest is split evenly."
private: "Do that in the group or channel itself: send {/guild} there."
binds: "🔗 If you invite them here, this chat also gets the guild's news and live raids."
bound: "🔗 This chat now gets the news and raids of {guild}."
sponsored: "Your clone is in the barracks."
manage: |
  ⚙️ *Manage the guild*
  Bound chats: {chats}. An officer can bind one group on each platform, by opening this screen there. News and live raids go to it.
  A leader who is away for {days} days is succeeded.
barracks: |
  🧬 *Barracks: {clones} of {most} clones*
  You sponsor {own} of at most {limit}; the first {free} are free. Each comes equipped.
  Prizes, and most of each haul, are split by the clones that each member has on the roster.
table: "⚜️ *Guilds: the week from {from}*\nBy the crystals of all their squads."
sure:
  quit: "*Leave the guild?*\nYou are still paid for this week. Your clones serve it out and then retire, with no refund."
  disband: "*Disband the guild?*\nIts raids come home, its chest is split evenly, and this week's prizes are still paid. The hall and the clones are lost for good."
  expel: "*Expel {who}?*\nThey are still paid for this week. Their clones serve it out and then retire. They cannot come back until you replace the code."
  crown: "*Hand the guild over to {who}?*\nYou become an officer."
pick: "Pick a member"
chest: "In the chest: {wallet}"
own: "You have: {wallet}"

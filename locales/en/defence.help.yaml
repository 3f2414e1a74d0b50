tab: {match: "Match", defence: "Defence", attack: "Attack", towers: "Towers", troops: "Troops", units: "Fish", people: "People", rewards: "Rewards", endless: "Endless"}
tier: "{price}💰 · health {health}, {weapon}"
unit: "Costs {cost}. {squad} × {health} health, hit {hit}, harm to the base {breach}."
page:
  match: |
    ❓ *A match*
    The attack wins by razing the base, and the defence by lasting all the waves.
    Each round the defence builds, then the attack lines up a wave, and the wave runs by itself, without dice. Fish swim a cell a tick, and towers shoot whoever is in front. You can undo moves until your turn ends.
    The first wave is {first} cards against {towers} towers, dealt so that it is a near miss if the towers stand well. It has no upgrades or spells.
    On the board, letters are pads for towers and numbers are posts for troops and spells. The dots on the road, or its warmer colour in text, show how many towers reach it.
  defence: |
    🛡️ *Defence*
    After each wave you get {income}💰, {bounty} more for each kill, and a card. Every {kills} kills bring a tower's card, and every {hero} a hero's. You hold up to {copies} of a kind.
    A tower costs {markup}💰 more for each of its kind that stands. A destroyed one is rebuilt for {rebuild}💰. Mage towers can move.
    A slow current, a mine, a repair and a hired hero need gold, but no card.
  attack: |
    ⚔️ *Attack*
    You draw up to {hand} cards, each one squad. Send them in the order you tap, for at least {spend}% of the budget or until none fits. A little of the rest carries over.
    The budget and the fish's health grow with each wave by a fixed plan, which the bars under the board show. The last wave gets a larger step. Every {through} fish that get through, rounded up, earn a card and a point of budget.
    🎯 One shot a turn can win a spell. You keep up to {spells} of a kind.
    💨 A sprint makes the wave half again as fast, but frailer. Troops and a slow current stop it short.
    🌊 Resend wave repeats your last wave and aim, fills the budget and launches.
  towers: "🏹 *Towers, level by level*\nA reload is in ticks, and fish swim a cell a tick."
  troops: |
    🦀 *The defender's troops*
    They come from cards and hold a post: fish must fight their way past. Their damage grows with the fish's health.
  units: "🐟 *The attacker's fish*\nHarm is what the base loses to each that gets through. A mage's hit heals."
  people: |
    🤝 *Playing people*
    Challenge a friend in a group, or by a code or link across platforms. The group watches the board; cards stay private.
    A turn takes {turbo} in turbo, {common} in common, and {post} by post. The first turn of a live match is twice as long. The bot finishes a turn that runs out, and {missed} in a row forfeit. A restart of the server costs nobody time.
    You can have {open} matches at once. Only matches against a random opponent are rated, and the same opponent only {meetings} times a week.
  rewards: |
    🎁 *Rewards*
    From {paid} waves on, a match pays {wave}🔶 a wave. The winner gets {win} more a wave, and {level} for each level of the bot; a person counts as normal. Experience comes with the doubloons.
    🎥 Watching the turret doubles the reward, once. Friends, one device and custom maps pay 1/{share}, which cannot be doubled.
    🧂 Your best result of the day brings salt and water for Portal squads.
    Ranks bring titles and open maps and looks; doubloons open those earlier. Nothing makes a side stronger.
  endless: |
    ♾️ *Endless*
    You play both sides. The run ends when the base falls, or when a wave dies before the road's last third. Each map has a table of the waves held.
    Each wave the fish get {compound}% tougher and the income grows by {interest}%. A missed or skipped 💦 shot adds {surge}% more to the fish.
    ✏️ *The editor*
    Draw a road with the arrows, add pads, test it against the bot and save it. Its code holds the whole map, for anybody to enter under 🔑.
column:
  price: "Price"
  health: "Health"
  damage: "Damage"
  period: "Reload"
  range: "Range"
  squad: "Fish"
  hit: "Hit"
  breach: "Harm"

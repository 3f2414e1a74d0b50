tab: {raid: "Raids", fight: "Fights", skills: "Skills", squad: "Squads", home: "Home", trade: "Trade", guild: "Guilds", week: "Prizes", map: "Map", relics: "Relics", forts: "Forts"}
drill: "{order}: {deals}% / {takes}%, rank {rank}"
rally: "heals {percent}%"
once: "once a fight"
page:
  raid: |
    🕯️ *Raids*
    Beat all {bands} bands of a level, then take the way out 🪜. There are {levels} levels in four regions, each with a chief; from {gold} on, firearms work.
    Bands move only when you do. Arrows step, and the buttons below them run to what you have found. A run stops before any danger, but wakes sleepers.
    🎁 Chests and ⛏️ deposits hold black pearls, once a day. The trap before a ☣️ chest costs an elixir, and before a ⚰️ chest a clone.
    Other traps are hidden. A number on your trail counts those on the four cells beside it, and ⁉️ marks the suspects. There is always a way round.
    You can leave between fights. Even a fallen squad keeps its haul, and returns to the same level.
  map: |
    🗺️ *Reading the map*
    🟥 End a move here and you are caught: they strike first, and a band in earshot joins in round {helper}. 🟧 A hunter sees you and gives chase.
    🥷 Strike along a green arrow, or from 🟩, for an ambush: a free round, and they lose their first trick.
    *Sentries* turn when their count runs out, to the red outlines. Come from behind.
    *Patrols* follow the dots. Strike as they pass.
    *Sleepers* wake at a fight, a trap or a run. Take them first.
    *Hunters* have no back. Lead them over a trap 🔺 or meet them in a corridor.
    *Keepers* hold the chest and call a band. Take that one first.
    🚪 A door shuts behind you, and stops sight and sound.
    🚨 Waits, fights, traps and steps on your own trail raise the alarm. When it is full, all bands hunt.
  forts: |
    🏯 *Forts*
    A fort is a level that you build and others storm. You have {budget} points for habits, traps and walls, and at most {alike} bands share a habit, but for sleepers.
    It opens once it has no flaw and you have beaten it yourself.
    Everybody storms with the same lent squad, for free. {scoring}
    A good fort leaves few ambushes: guard a back with a trap or another band's eyes, and put sleepers within earshot of a fight.
  relics: |
    *Relics and finds*
    After each level you pick one of three relics, and carry up to {relics} until the week or the lap ends. Pearls from the haul buy another draw.
    💬 An encounter offers a choice. Some answers need a role, a relic or a weapon.
    ⛩️ On a chief's level a shrine takes pearls for a blessing.
    🎒 A find brings a tool: a pebble, a flare or a snare. Your Kit holds two, and you use them from there.
    One wall of each level is not like the others.
  fight: |
    ⚔️ *Fights*
    You give one order a round, for at most {rounds} rounds. The forecast is exact: your loss is on its button, and theirs above. Auto-win settles a fight that costs next to nothing.
    A band announces this round's move and the next. A trick hurts badly, unless the highlighted order foils it.
    A skill rests after use ⏳, also into the level's next fight: the best answer now may be missed later.
    Each kill gives as many crystals as the level's number. Clones drink elixirs by themselves, and fall only when the squad has none left.
  skills: |
    📈 *Training and skills*
    In the first {trained} rounds of a fight, a hit trains accuracy by {hit} and a miss by {miss}; striking first trains initiative.
    Accuracy raises a clone's rank, up to {ranks}, and with it health and damage. Each clone has a role.
    The roster's roles share the squad's four skills by their numbers, and each brings the latest that its rank has taught it:
  squad: |
    🌀 *Squads*
    You can lead one squad through each portal. Its first raid of a week fixes its roster.
    The fare for each clone is {goods}: {fare} 🪙 in all, or one pass 🎫, which also heals the clone. A day's second transfer costs twice that, the third three times, and so on.
    *Prepare* heals, mends clothes, hands out the best weapons in store, fills the rigs and buys what is missing, in one tap.
    Under a robber each clone needs {member} authority; Prepare pays the Den for that.
    An *expedition* gathers pearls on cleared levels without you. Once a day a stuck squad can also raid them, unranked. If you are ruined, the Tower lends you a raid a day.
  home: |
    🏡 *Home*
    A holding grows from estate to megapolis. Its plots make goods, which wait for up to {hours} hours.
    Only treated weapons pass a portal. A forge treats melee weapons and a gun shop firearms, up to a daily limit; treating halves durability. Both need mending after {batches} batches. A sewing shop makes pouches, rigs and clothes.
    Every few days of raiding open a *landmark*, which takes no plot.
    Without land, authority 🎖️ from the Den opens the same portals.
    One gold is {coins} coins. It is play money, and is never sold.
  trade: |
    ⚖️ *Trade*
    The trader sells at face value and buys at {bid}%. He has a daily stock of treated basics, as large as your largest squad can be.
    Whatever a bill lacks is bought from cheaper lots and then from him, and if coins run out he takes spare pearls.
    On the market players sell lots at {lowest}–{highest}% of face value, for a fee of {fee}%.
    In its first {young} days an account can pass on {limit} 🪙 worth a day.
  guild: |
    ⚜️ *Guilds* · {/guild}
    Up to {members} players from any platform share a hall, with its own portals, barracks and chest. Its tiers and portals cost {hall}% of the usual, and its village and Medium portal {first}%.
    Members sponsor clones, the first {free} free. Officers form the squads, and the chest pays for raids.
    One member steers, and four more walk the same map as scouts, open vaults and support in fights. The helm can be passed on, or taken after {idle} without a move.
    Up to half of the haul repays the fare to the chest. A tenth of the rest, and all from purses and vaults, goes to the party. All else, and any prize, is split by each sponsor's clones on the roster.
  week: |
    🏆 *Tournaments*
    Each portal size has its own, from Sunday to Sunday, ranked by crystals handed in. From {small}% to {great}% of all fares go to its fund.
    A fifth of the squads are paid, but at least {fewest} and at most {most}. A squad's weight is its crystals divided by its place. A tie goes to whoever got there first.
    At the close, raids under way are brought home and count. Then rosters open, and all start on level 1.
    🌠 Each week an omen changes one rule of ranked raids, alike for all. {/season} tells the next one.

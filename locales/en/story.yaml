about: "The chronicle: this world's story, week by week"
setting:
  name: "The chronicle"
  about: "A weekly story that all players move together, with a small boon for each goal that they reach."
says: "*{who}:* {words}"
who:
  page: "Pim the Page"
  mage: "The Archmage"
  mother: "The Tide Mother"
  smith: "Old Tinder"
  marshal: "The Stone Marshal"
  king: "The Pearl King"
title: "📜 *Episode {n}: {name}*"
goal: "{mark} *{name}* · ✨ {sparks} of {goal}"
choose: "Pick a goal for this episode. Play in any game then earns it sparks ✨, up to {cap} a day. It ends {when}."
helping: "Your sparks today: {today} of {cap}, from any game. The episode ends {when}."
picked: "✨ Your play now counts for this goal."
settled: "You have picked this episode's goal already."
closed: "📜 The chronicle is switched off in this world."
line:
  choose: "📜 *{name}*: pick a goal in the chronicle."
  helping: "📜 *{goal}*: ✨ {today} of {cap} today"
chose: "✅ *{goal}*: that is what this world chose."
failed: "Neither goal was reached."
led: "Led by {names}"
ended: "🌞 *The end: {name}*"
button:
  open: "📜 Chronicle"
  past: "📚 Earlier episodes"
  ending: "🌞 The ending"
  now: "📜 This week"
mission:
  about: "Open the chronicle and pick a goal: your play in any game will move the world's story."
  label: "📜 Pick a goal"

# The journey. Chapter 0 is the prologue. A scene has at most 60 words.
chapter:
  "0":
    name: "A Vacancy"
    scene: "You're the new gatekeeper? Oh, good! Four gates: the dungeons, the bad part of space, the reef and the foundry. Go in, hit things, bring the mages crystals. Here are your keys. Yes, five keys. No, four gates. The last gatekeeper asked about that too, and then we had a vacancy."
  "1":
    name: "Four Gates"
    scene: "Your survival has been noted with pleasure. Pearls may be kept. Crystals are to be left in the basket, being required for lighting purposes. The people under the ground are hostile for no reason that has been recorded. As to a fifth key, none was issued. Kindly stop jingling it."
  "2":
    name: "The Neighbours"
    scene: "Wipe your feet. Crabs, toadstools, golems: we're all Underfolk, dearie, one people, in whatever shape the dark left each clan. I sweep that dark up and roll it into pearls. Three hundred years of it! Take them, I've plenty. But why must you take the children's night lights?"
  "3":
    name: "The Maker's Mark"
    scene: "Robots? Mine. Built them to cast a shell. Big one. Round. Fish? Mine. Kept it cool. Starships kept the sky clear for it. Four places, one job. Then the job went missing, and nobody said stop. So they got cross. Show me that key. Hm. Also mine."
  "4":
    name: "What Was Borrowed"
    scene: "Item: one sun, small, ours. Lent to the Tower for a week, for a party. It came back down the stairs by itself, in nine million pieces. Each of my people carries one piece to see by. You call them crystals. You have taken quite a few. I have the figure."
  "5":
    name: "The Stairs"
    scene: "A sun was carried. A step was missed. It was felt that an apology would sound better with the sun attached, so the pieces have been collected ever since. Asking for them would have meant explaining. I was nineteen. That is, the person concerned was nineteen."
  "6":
    name: "Standing Orders"
    scene: "Report! Three hundred years of war. Your losses: clones, who regrow. Ours: none, we get up when you've gone. But we get up in the dark. One deserter received from your side, a gatekeeper. Walked in, said sorry. No regulation covers it. He is held in the kitchen, and makes excellent soup."
  "7":
    name: "A Letter with Soup on It"
    scene: "A letter from the old gatekeeper! It's mostly soup. “Don't look for the fifth gate in the walls. Look up.” There's a keyhole in the ceiling! I've dusted round it for years! I'll hold the ladder. I'd come too, but somebody has to be able to say what happened."
  "8":
    name: "The Fifth Gate"
    scene: "Mind the glue. Yes, that is every crystal ever handed in, and that hatch opens on their sky. It cannot be finished without them. It was dropped by… I dropped it. I. Oh, that's much better. Keep the key, Gatekeeper, and go ahead of me. Tell them I'm coming down to apologise."

# The chronicle. Each episode has a scene, two goals, and what follows from either or from none.
episode:
  "1":
    name: "The Ticking"
    scene: "The crystals are ticking. The whole heap in the Tower's attic, since Tuesday. The Archmage says it's the pipes. We don't have pipes! And the Underfolk stopped in the middle of a fight to listen, and one of them cried. What is it counting down to? Who do we even ask?"
    goal: {tower: "Search the library", clans: "Ask the Underfolk"}
    tower: "The library has been searched. One book was found: “So Your Crystals Are Ticking”. All pages but the first were removed by a person unknown. The first says, “Congratulations!”"
    clans: "Ticking, is it? Worst in the mornings? Well, well. No, I shan't tell you, you'd only panic. Keep it out of draughts, dearie. I must go and knit something very large."
    none: "Nobody found out anything, so we put a mattress on it. Now the mattress is ticking. I have to sleep on that mattress."
  "2":
    name: "Fever"
    scene: "The heap is now warm. This is not considered a fire. It is, however, considered to have melted the weathercock. The android fish were built to cool such things, and could be fetched. The Tide Mother insists on blankets instead. A decision is awaited, from a distance."
    goal: {tower: "Fetch the fish", clans: "Bring blankets"}
    tower: "Four hundred android fish went up the stairs in buckets. They took one look at the heap, formed a circle and began to fan it. They look so happy. It sneezed."
    clans: "Ninety blankets, and the fever broke by morning. Cold fish, indeed! It wriggled when I tucked it in. Heaps don't wriggle, you say? No, dearie. They don't."
    none: "The Tower now has a skylight. It is felt that one was always intended."
  "3":
    name: "The Foundry Wakes"
    scene: "Robots downed tools. First time ever. Took up other tools. Building something. Big. Bars all round. Your Archmage says it's a cage, and wants a lock on it. I've seen the drawings. A cage doesn't rock from side to side. Could finish it my way. Need hands."
    goal: {tower: "Fit a lock", clans: "Help Old Tinder"}
    tower: "A lock of the first quality has been fitted. The robots inspected it, conferred, and hung a small iron duck from it. The significance of the duck is being studied."
    clans: "Done. Rocks sweetly. Fireproof. Plays a tune. Marshal asked what kind of siege engine it was. Told him. He had to sit down."
    none: "The robots finished it without us, and delivered it through the wall. It comes with a rattle. Why would a cage need a rattle?"
  "4":
    name: "Crack"
    scene: "It hatched! It wasn't a heap, it was an egg! Keep enough bits of an old sun together and you get a new one. It's the size of a pumpkin, it's rolling round the attic setting fire to things, and it thinks I'm its mother. Do we tell anybody?"
    goal: {tower: "Hide the baby", clans: "Tell the clans"}
    tower: "There is no sun in the Tower. The light in all forty windows is a reading lamp. The chiefs have sent the reading lamp a very large knitted hat."
    clans: "Eleven thousand and six of my people queued on your stairs to look. Each had four seconds. I took five. I shall enter it as a debt."
    none: "While we argued, it went out through the cat flap and rose. At three in the morning. So everybody knows, and the cockerels want a word."
  "5":
    name: "Lost in Space"
    scene: "Alarm! The infant has escaped by the second gate. The hostile fleet has guarded an empty place in the sky for three centuries, has now filled it, and declines to discuss the matter. The Tower proposes force. The Tide Mother proposes a lullaby. I am trained in one of these."
    goal: {tower: "Break the blockade", clans: "Sing it home"}
    tower: "We broke through! It had been eating comets, and was sick on the admiral. The fleet signals that on second thoughts we may keep it."
    clans: "Report: all clans sang. I took the bass. The infant followed the sound home, and the fleet escorted it with engines off. Moisture was observed on my face. Cause: cave."
    none: "Came home by itself when it got hungry, with a ring round its middle and no explanation. No thanks to any of you."
  "6":
    name: "The Bill"
    scene: "The infant is made of our crystals: nine million, less breakages. It hatched in your attic: rent, one weathercock. So whose is it? I have drawn up what the Tower owes us. The Tower may go to court. Or it may pay. I have never seen that tried."
    goal: {tower: "Go to court", clans: "Pay the old debt"}
    tower: "The court sat for six days, and found that the sun belongs to the sun. It was asked to sign, and the judgment burned beautifully. Both sides are understood to have won."
    clans: "Paid. To the last pearl. I counted twice. For three hundred years I have woken up owed, and today I do not know what to do with my hands. Is this a holiday?"
    none: "Nobody came to court, and nobody paid. I have added interest. The infant has eaten the ledger. I have added that."
  "7":
    name: "Growing Pains"
    scene: "It's growing. Size of a barn. Needs a trade. Rising, setting. Mages want to teach it by timetable. Clans want to walk it round the old road, under the ground, the way its mother went. Either's work. Leave it, and it'll learn from the robots."
    goal: {tower: "Teach the timetable", clans: "Walk the old road"}
    tower: "Dawn was achieved at six precisely, and again at ten past, because it was applauded. A gold star was awarded. It was taken for a relative."
    clans: "It knew the way. Stopped at every turn where its mother used to. The little ones had never seen their shadows, and now they won't come in for tea."
    none: "It learned from the robots. It now rises in shifts, with a whistle, and wants Saturdays off."
  "8":
    name: "Where the Sun Lives"
    scene: "After Sunday it won't fit through any gate, so wherever it is then, it stays. Over the gatehouse it would shine a little into all four. Below, it would give the Underfolk a whole day. It's been watching everything we chose, all these weeks. I've packed it sandwiches either way."
    goal: {tower: "Build it a perch", clans: "Open the sky below"}
    tower: "Perch is up. Best thing I ever made. Sun's had a look. Had a look down the stairs, too. It's thinking. Everybody hush."
    clans: "The old sky is swept and open! All ranks are looking up. The sun is on the threshold, reviewing the past eight weeks. Nobody is to breathe. I never do."
    none: "Nothing's ready. No perch, no sky. It doesn't seem to mind. It's hovering in the yard, remembering who did what, and making up its own mind."
ending:
  tower:
    name: "Morning at the Gates"
    scene: "It chose the gatehouse. Morning now falls through all four gates, and the Underfolk come up with deckchairs. They still fight us, saying that it is the only exercise they get. I am happy, and I do not care who records it. It has left something in the attic. Pim says that it's ticking."
  clans:
    name: "Dawn Below"
    scene: "It chose us. There's a morning down here, dearie, with birds, or bats who are trying. The mages read by candles and visit on Sundays. Do keep raiding, the boys would miss it. And take this spare heap back to your attic. Ticking? I can't hear anything."
boon:
  plunder: "If it wins, next week brings everybody +{percent}% loot."
  harvest: "If it wins, next week's harvests are {percent}% richer."
  fortune: "If it wins, next week brings +{percent}% luck at risky jobs."
  spoils: "If it wins, next week each day's best results pay {percent}% more."

slippers:
  name: "🥿 Felt slippers"
  does: "running and water make no noise"
hourglass:
  name: "⌛ Stopped glass"
  does: "waiting does not raise the alarm"
thread:
  name: "🧶 Red thread"
  does: "retracing your steps does not raise the alarm"
cloak:
  name: "🧣 Grey cloak"
  does: "bands see less far"
stiletto:
  name: "🪡 Stiletto"
  does: "a blow from the side is an ambush too"
spring:
  name: "➰ Mainspring"
  does: "sprung traps rearm, for bands alone"
jaws:
  name: "🗜️ Iron jaws"
  does: "a snare on each level; traps hurt bands twice as much"
gag:
  name: "🤐 Gag"
  does: "your fights wake and call nobody"
mirror:
  name: "🪞 Hand mirror"
  does: "being caught counts as face to face"
bell:
  name: "🛎️ Mute bell"
  does: "each win lowers the alarm"
whetstone:
  name: "🪒 Whetstone"
  does: "a skill used in an ambush's free round needs no rest"
fang:
  name: "🦷 Bat's fang"
  does: "an ambush heals {n}%"
drum:
  name: "🥁 War drum"
  does: "a foiled trick takes two rounds off every rest"
thorns:
  name: "🌵 Thorn shield"
  does: "Guard deals full damage"
banner:
  name: "🚩 Duel pennant"
  does: "face to face, you always strike first"
pike:
  name: "🔱 Long pike"
  does: "+{n}% damage from a corridor or a doorway"
horn:
  name: "🎺 Last horn"
  does: "+{n}% damage while the alarm is full"
mask:
  name: "👺 Jester's mask"
  does: "+{n}% damage with each order that is new to the fight"
venom:
  name: "🐍 Slow venom"
  does: "from round two, a band loses {n}% a round"
sickle:
  name: "🌙 Sickle"
  does: "a band left under {n}% is finished off"
amulet:
  name: "🧿 Blue eye"
  does: "no trick hits harder than {n}% of a strike"
owl:
  name: "🦉 Owl"
  does: "levels have no fog"
rod:
  name: "🪄 Dowsing rod"
  does: "hidden traps show"
poppy:
  name: "🌺 Poppy"
  does: "on each level the hunter, or a sentry, sleeps"
sling:
  name: "🪢 Sling"
  does: "a pebble on each level"
trophy:
  name: "🦴 Trophy"
  does: "each win takes {n} rounds off every rest"
flask:
  name: "🍶 Deep flask"
  does: "an elixir heals {n}%"
feather:
  name: "🪶 Firebird feather"
  does: "on each level, up to a third of the squad rises again"
kettle:
  name: "🍲 Camp kettle"
  does: "a new level heals {n}% if you have under {limit}% of your health"
gauntlet:
  name: "🧤 Gauntlet"
  does: "darts and spikes are harmless, at chests too, while the alarm is under {limit}"
sieve:
  name: "🥣 Sieve"
  does: "deposits give {n}% more pearls"

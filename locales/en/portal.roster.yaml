title: "👥 {size} squad: {clones} of {fewest}–{most} clones"
open: "Tap a clone's number to put it in or take it out. The first raid of a week fixes the roster."
officers: "The officers and the leader form the squad."
clone: "*No. {number}* · rank {rank} · acc. {accuracy} · init. {initiative} · ❤️ {health}"

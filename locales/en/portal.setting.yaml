pace:
  name: "Portal's pace, %"
  about: "At 200, holdings and portals cost half as much and authority grows twice as fast."
  effect: "The Large portal would cost goods worth {n} coins, and authority would grow at {pace}% of the usual."
gift:
  name: "Starting fare passes"
  about: "A newcomer to Portal squads gets so many passes, which cannot be sold or handed on."
  effect: "That pays for a day's first raid {n} {n|time|times}."
prize:
  name: "The Tower's prize, %"
  about: "The Tower adds this much of its usual prize for the first three of each Portal tournament."
  effect: "The first of {squads} Small squads would get {n} coins from the Tower."
market:
  name: "The players' market"
  about: "While it is off, nothing is listed or bought there, and lots can still be withdrawn."
boost:
  pearls: "Pearls that squads bring home"
  farms: "Goods that are collected"
  jobs: "Luck at the Den's jobs"

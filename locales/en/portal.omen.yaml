backs:
  name: "Guarded backs"
  about: "an ambush comes from the side, and not from behind."
stare:
  name: "Stare-down"
  about: "an ambush comes only from the front. Wait where a band will turn."
plague:
  name: "Plague"
  about: "bands lose {plague}% a round, and hit {fury}% harder."
wind:
  name: "Second wind"
  about: "skills need no rest, and bands hit {fury}% harder."
moon:
  name: "Blood moon"
  about: "Charge deals {charge}%, and bands hit {fury}% harder."
patience:
  name: "Patience"
  about: "after Guard you deal +{coiled}%, and bands hit {fury}% harder."

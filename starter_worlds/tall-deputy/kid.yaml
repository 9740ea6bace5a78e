# What a reputation attracts. He can be fought, talked round or shown the truth, and he has the only water
# bag.
things:
  water-bag:
    name: canvas water bag
    aliases: [water, bag]
    in: orrin
    is: cloth
    description: Sweating, and good for thirty miles.

events:
  orrin-gives-way:
    when: {any: [{flag: faced}, {defeated: orrin}, {swayed: orrin}]}
    then:
      - {set: watered, give: water-bag}
      - {tell: The boy has no more use for his water bag. He asks you not to mention it.}

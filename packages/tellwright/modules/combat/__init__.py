"""Fighting: sides, the moves that foes show, the answers to them, and every way that a fight can end."""

from tellwright.modules.combat import advice, annals, captives, defending, demands, fleeing, manoeuvres, urges
from tellwright.modules.combat.arms import Armour, Hazard, Weapon, weapon_of
from tellwright.modules.combat.attacking import likeliest_enemy, open_hostilities
from tellwright.modules.combat.blows import DAMAGE, PROTECTION, Blow, Struck, base_damage, land, miss
from tellwright.modules.combat.defeat import DEFEATS, Defeated, Fate
from tellwright.modules.combat.fights import FightEnded, FightStarted
from tellwright.modules.combat.ground import an_opponent
from tellwright.modules.combat.heart import shake
from tellwright.modules.combat.module import combat
from tellwright.modules.combat.moves import Fighter, Style, is_beast, move_of, spoil
from tellwright.modules.combat.outcomes import (
    Beaten,
    Captured,
    Fled,
    Subdued,
    Surrendered,
    helpless,
    note_loss,
)
from tellwright.modules.combat.planning import PLANS, Plan
from tellwright.modules.combat.sides import (
    ALLIES,
    Bound,
    Hostile,
    Roused,
    allies,
    enemies,
    foes,
    friends,
    in_fight,
    is_hostile,
)
from tellwright.modules.combat.tempers import calm, provoke

__all__ = [
    "ALLIES",
    "DAMAGE",
    "DEFEATS",
    "PLANS",
    "PROTECTION",
    "Armour",
    "Beaten",
    "Blow",
    "Bound",
    "Captured",
    "Defeated",
    "Fate",
    "FightEnded",
    "FightStarted",
    "Fighter",
    "Fled",
    "Hazard",
    "Hostile",
    "Plan",
    "Roused",
    "Struck",
    "Style",
    "Subdued",
    "Surrendered",
    "Weapon",
    "advice",
    "allies",
    "an_opponent",
    "annals",
    "base_damage",
    "calm",
    "captives",
    "combat",
    "defending",
    "demands",
    "enemies",
    "fleeing",
    "foes",
    "friends",
    "helpless",
    "in_fight",
    "is_beast",
    "is_hostile",
    "land",
    "likeliest_enemy",
    "manoeuvres",
    "miss",
    "move_of",
    "note_loss",
    "open_hostilities",
    "provoke",
    "shake",
    "spoil",
    "urges",
    "weapon_of",
]

"""Routes through the flagship. They lean on evidence and money, so that dice seldom matter."""

import pytest

from benchmarks.fights import tactical
from tellwright.core import PLAYER
from tellwright.modules.basics import Name
from tellwright.modules.combat import in_fight
from tellwright.modules.people import awake, passable
from tellwright.modules.space import Exit, exits, where

MOST_TURNS = 40


def walk(game, *places):
    """A journey stops at each place that is new, and for any fight on the way."""
    shown = []
    for place in places:
        for _ in range(MOST_TURNS):
            if in_fight(game.world):
                shown.append(game.type("attack"))
            elif place.casefold() in game.last.place.casefold():
                break
            else:
                shown.append(game.type(f"go to {place}"))
        else:
            pytest.fail(f"never reached {place}: {shown[-1]}")
    return "\n".join(shown)


def visit(game, zone):
    """Walk to a zone by its id, a step at a time, so that it need not be known yet."""
    shown = []
    for _ in range(MOST_TURNS):
        if (here := where(game.world, PLAYER)) == zone:
            return "\n".join(shown)
        step = _first_step(game.world, here, zone)
        shown.append(walk(game, game.world.of(step, Name).noun.name.removeprefix("the ")))
    pytest.fail(f"never reached {zone}")


def _first_step(world, start, goal):
    firsts, queue = {start: None}, [start]
    for zone in queue:
        for exit in exits(world, zone):
            beyond = world.of(exit, Exit).way.to
            if beyond not in firsts and not passable(world, PLAYER, exit):
                firsts[beyond] = firsts[zone] or beyond
                queue.append(beyond)
    return firsts[goal]


def call_on(game, who):
    """Go to wherever someone is, once they are awake."""
    shown = []
    for _ in range(MOST_TURNS):
        if not awake(game.world, who):
            shown.append(game.type("wait 2 hours"))
        elif where(game.world, who) != where(game.world, PLAYER):
            shown.append(visit(game, where(game.world, who)))
        else:
            return "\n".join(shown)
    pytest.fail(f"never met {who}")


def wait_until(game, clock):
    """A wait is cut short by whatever the player sees or hears."""
    for _ in range(MOST_TURNS):
        if game.game.scene.moment.clock != clock:
            game.type(f"wait until {clock}")


def free_jennet(game):
    game.type("read the letter", "ask the girl about the letter")
    walk(game, "Dry Sock")
    game.type("talk to Dorcas", "yes")
    walk(game, "churchyard")
    game.type("ask the sexton about my aunt", "push the slab")
    walk(game, "chapel")
    game.type("take the candle", "light the candle")
    walk(game, "pump mill")
    game.type("search the sacks", "go down", "talk to my aunt")
    walk(game, "Dry Sock")


def shut_the_gate(game):
    free_jennet(game)
    wait_until(game, "20:10")
    game.type("ask Harker about the boat", "offer Harker 12 pence")
    walk(game, "boat shed")
    game.type("search the boat", "take the pawl")
    walk(game, "gatehouse")
    return game.type("put the pawl in the windlass", "wind the windlass")


def sleep_at_the_inn(game):
    walk(game, "Dry Sock")
    game.type("talk to Jennet", "yes", "go up")
    wait_until(game, "07:00")


def free_sim(game):
    walk(game, "Widow's Elbow", "Bankers' camp", "Widow's Elbow")
    game.type("search the crack", "take the spade")
    walk(game, "Commissioners' Street", "lock-up")
    return game.type("show the spade to the constable")


def mend_the_wall(game):
    walk(game, "Wringers' Row", "Long Drove", "Slodge")
    game.type("ask the old woman about the wall")
    walk(game, "osier holt")
    game.type("buy 4 faggots", "buy 2 balls of twine", "make a mattress", "make a mattress")
    walk(game, "Widow's Elbow")
    return game.type("mend the crack")


def wait_for(game, words, line="wait 1 day"):
    """Wait until these words are shown, seeing off whoever comes for a fight."""
    for _ in range(MOST_TURNS):
        if words in (shown := fight_it_out(game) + game.type(line)):
            return shown
    pytest.fail(f"{words!r} never came: {shown}")


def hold_the_wall(game):
    shown = wait_for(game, "A Banker comes running")
    walk(game, "beacon")
    shown += game.type("light the beacon")
    walk(game, "chapel")
    shown += game.type("ring the bell")
    walk(game, "churchyard")
    shown += game.type("take the headstone")
    walk(game, "gatehouse")
    shown += game.type("put the headstone on the gate")
    walk(game, "Widow's Elbow")
    shown += keep_at(game, "plug the boil", "runs clear")
    return shown + wait_for(game, "the tide has turned")


def find_the_surveyor(game):
    walk(game, "Wringers' Row", "wash-house", "Great Drain", "Five Ways", "Old Ninefoot", "Wet Sock")
    walk(game, "Barge Stairs", "towpath", "Coal Staithe", "Uncle's")
    wait_until(game, "09:00")


def measure_the_hollow(game):
    find_the_surveyor(game)
    game.type("buy the level")
    walk(game, "Wet Sock")
    game.type("give the level to Miss Pym")
    walk(game, "Five Ways", "pipe gallery")
    shown = game.type("go down", "measure the pillars", "climb on the door", "go north", "go up")
    walk(game, "Dike Office")
    return shown + game.type("put the level book in the tray")


def be_heard(game):
    walk(game, "Sewers Hall")
    wait_until(game, "09:00")
    return game.type("address the court")


def get_into_the_works(game):
    walk(game, "Wringers' Row", "wash-house")
    game.type("buy the smock")
    walk(game, "Wringers' Row", "Long Drove", "osier holt", "Sweet Mere", "Company gate")
    game.type("wear the smock")
    walk(game, "pan house")


def stop_the_engine(game):
    get_into_the_works(game)
    walk(game, "tally office")
    game.type("take the tally book", "read the tally book")
    walk(game, "engine house")
    shown = game.type("show the tally book to the engineer")
    walk(game, "osier holt")
    return shown + game.type("take off the smock")


def unmask_the_lender(game):
    walk(game, "Commissioners' Street", "Hundred Steps", "Crescent", "Dray's chambers")
    game.type("search the tin boxes", "take the account book")
    return game.type("show the account book to the attorney")


def make_the_case(game):
    unmask_the_lender(game)
    walk(game, "Assurance Office")
    game.type("show the tally book to the actuary")
    walk(game, "garden", "drawing room")
    game.type("give the summons to Mrs Gault")
    walk(game, "Coal Staithe", "ropewalk", "Wherry's yard", "hulk")
    keep_at(game, "kick the cash box", "arrives open")
    game.type("take the level book", "ask the Reeve about Mrs Gault")


def win_the_vote(game):
    walk(game, "Sewers Hall")
    for _ in range(MOST_TURNS):
        fight_it_out(game)
        walk(game, "Sewers Hall")
        if "twelve to none" in (shown := game.type("address the court")):
            return shown
        game.type("wait until 10:00")
    pytest.fail(f"the vote was not won: {shown}")


def keep_at(game, line, until):
    """Try a line until it shows these words, as a player does after a miss."""
    for _ in range(MOST_TURNS):
        if until in (shown := game.type(line)):
            return shown
    pytest.fail(f"{line!r} never showed {until!r}: {shown}")


def fight_it_out(game):
    """Answer each move that a foe shows, and kill nobody."""
    shown = []
    while in_fight(game.world):
        assert len(shown) < MOST_TURNS, shown
        shown.append(game.type(tactical(game.game.scene)[0].replace("attack", "subdue")))
    return "\n".join(shown)

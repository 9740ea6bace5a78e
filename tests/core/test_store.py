from hypothesis import given
from hypothesis import strategies as st

from tellwright.core import DAY, Alarm, Component, Module, Rules, World, derived, pass_time, schedule
from tellwright.core.derived import MOST_ANSWERS

toy = Module("toy", __file__)


@toy.add
class Box(Component):
    colour: str = ""
    sizes: dict[str, int] = {}

    def indexed(self):
        return (self.colour,)


@toy.add
class Paint(Alarm):
    colour: str

    def fire(self, world):
        world.put(f"at {world.now}", Box(self.colour))


RULES = Rules([toy])
writes = st.lists(st.tuples(st.sampled_from("abcd"), st.sampled_from(["red", "blue", None])), max_size=12)


def written(world, changes):
    for id, colour in changes:
        world.put(id, Box(colour)) if colour else world.drop(id, Box)
    return world


@given(writes, writes)
def test_rollback_and_revert_restore_rows_indexes_and_hash(first, second):
    world = written(World(RULES, 1), first)
    world.store.commit()
    before = (list(world.store.rows()), world.find(Box, "red"), world.store.hash)
    written(world, second).store.rollback()
    assert (list(world.store.rows()), world.find(Box, "red"), world.store.hash) == before
    world.store.revert(written(world, second).store.commit())
    assert (list(world.store.rows()), world.find(Box, "red"), world.store.hash) == before


@given(writes)
def test_the_hash_depends_on_the_state_and_not_on_the_way_to_it(changes):
    long_way, direct = written(World(RULES, 1), changes), written(World(RULES, 1), dict(changes).items())
    long_way.store.commit(), direct.store.commit()
    assert long_way.store.hash == direct.store.hash


def test_a_dict_reads_in_the_same_order_before_and_after_a_save():
    world = World(RULES, 1)
    world.put("a", Box(sizes={"z": 1, "a": 2}))
    assert list(world.of("a", Box).sizes) == ["a", "z"]


def test_one_roll_shifts_no_other():
    quiet, busy = World(RULES, 7), World(RULES, 7)
    for _ in range(5):
        busy.roll(36, "other purpose")
    rolls = [quiet.roll(36, "lock") for _ in range(9)]
    assert rolls == [busy.roll(36, "lock") for _ in range(9)]
    assert len(set(rolls)) > 3


def test_timers_fire_at_their_own_minute_and_a_name_holds_one():
    world = World(RULES, 1)
    schedule(world, "first", 500, Paint("red"))
    schedule(world, "first", 130, Paint("blue"))
    schedule(world, "second", 61, Paint("red"))
    assert pass_time(world, 1000) == 1000
    assert world.each(Box) == [("at 130", Box("blue")), ("at 61", Box("red"))]


@derived
def reds(world):
    return list(world.find(Box, "red"))


@derived
def red_count(world):
    return len(reds(world))


@given(writes, writes)
def test_a_kept_answer_is_never_stale(first, second):
    world = World(RULES, 1)
    for change in first + second:
        written(world, [change])
        assert red_count(world) == len(world.find(Box, "red"))
        reds(world).append("a caller's own")
    world.store.rollback()
    assert (red_count(world), reds(world)) == (0, [])


@derived
def doubled(world, number):
    return 2 * number + len(reds(world))


def test_kept_answers_are_capped_and_stay_right_past_the_cap():
    world = World(RULES, 1)
    assert [doubled(world, number) for number in range(MOST_ANSWERS + 5)][-1] == 2 * (MOST_ANSWERS + 4)
    assert max(len(memo.answers) for memo in world.memos.values()) <= MOST_ANSWERS
    assert doubled(written(world, [("a", "red")]), MOST_ANSWERS + 4) == 2 * (MOST_ANSWERS + 4) + 1


def test_a_year_of_timers_leaves_nothing_behind():
    world = World(RULES, 1)

    def held_after(days):
        for _ in range(days):
            schedule(world, "paint", world.now + 30, Paint("red"))
            pass_time(world, DAY)
            world.drop(world.ids(Box)[0], Box)
            world.store.commit()
        return sum(len(part) for table in world.tables.values() for part in _containers(table))

    assert held_after(5) == held_after(360)


def _containers(table):
    return [part for part in vars(table).values() if isinstance(part, dict)]

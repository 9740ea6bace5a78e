"""From a pack's files to the state that a game starts in."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from tellwright.content.catalogue import SUFFIXES
from tellwright.content.formats import Format, given, specs
from tellwright.content.includes import Layer, included, left_out
from tellwright.content.lore import install_lore
from tellwright.content.packs import Pack
from tellwright.content.rulebook import MissingModuleError, rules_for
from tellwright.content.scalars import READING, Reading
from tellwright.content.sifting import accounted_for, sift
from tellwright.content.sources import Source, id_of, read_documents
from tellwright.core import AUDIT, BUILD, PLAYER, WORLD, Complaint, Data, Id, Kind, Rules, View, World
from tellwright.modules.basics import About
from tellwright.packfiles import Document, PackError, Problem, inside, name_in, pack_files, validate

D = TypeVar("D", bound=Data)


class Built(Struct, frozen=True):
    pack: Pack
    source: Source
    warnings: list[Problem]


class Survey(Struct, frozen=True):
    errors: list[Problem]
    built: Built | None
    """Where there are errors, it is made of what was sound, and is fit only to be checked further."""


def build(folder: Path) -> Built:
    """Raises PackError with every fault that keeps the pack from loading."""
    found = survey(folder)
    if found.errors or found.built is None:
        raise PackError(found.errors)
    return found.built


def survey(folder: Path) -> Survey:
    """Each stage takes out what it finds faulty, so that the next can go on with the rest."""
    try:
        source, layers, modules = _gather(folder)
    except PackError as error:
        return Survey(error.problems, None)
    rules, first = rules_for(modules), True
    while True:
        filled, reading = sift(_format(rules), source, report=first)
        if filled is None:
            return Survey(sorted(set(source.problems)), None)
        world = World(rules, seed=0)
        _install(world, given(filled))
        if first:
            install_lore(world, layers, source)
        BUILD(world)
        complaints = AUDIT(world)
        for complaint in (it for it in complaints if first and not accounted_for(source, it)):
            problem = source.problem(complaint.id, complaint.field, complaint.message)
            (source.warnings if complaint.warning else source.problems).append(problem)
        if not (grave := [it for it in complaints if not it.warning]):
            pack = _packed(folder, world, modules, reading)
            return Survey(sorted(set(source.problems)), Built(pack, source, sorted(source.warnings)))
        if not _take_out(source, grave):
            return Survey(sorted(set(source.problems)), None)
        first = False


def _gather(folder: Path) -> tuple[Source, list[Layer], tuple[str, ...]]:
    """The modules decide the format and `include` the files, so they are read before all else."""
    documents = read_documents([Layer(folder)])
    main = documents[0]
    layers, not_found = included(main, folder)
    modules, missing = _installed(main)
    source = Source(documents, rules_for(modules).sections, read_documents(layers))
    source.problems += (*not_found, *missing)
    unread = source.gaps.defines
    source.gaps.any_key = bool(missing) or unread("modules")
    source.gaps.any_id = bool(not_found) or unread("include")
    source.warnings += [] if source.gaps.any_id else left_out(main, folder)
    source.warnings += _misnamed(folder)
    _check_soundpacks(source, main, folder)
    return source, [Layer(folder), *layers], modules


def _misnamed(folder: Path) -> list[Problem]:
    """Notepad adds .txt to a name, and Windows hides it."""
    return [
        Problem(name_in(path, folder), 1, f"this file is not read; rename it to {path.stem!r}")
        for path in pack_files(folder, [".txt"])
        if path.stem.lower().endswith((*SUFFIXES, ".md"))
    ]


def _take_out(source: Source, complaints: list[Complaint]) -> bool:
    paths = (source.written(source.path_of(it.id, it.field))[0] for it in complaints)
    return source.remove(dict.fromkeys(filter(None, paths), False))


def _packed(folder: Path, world: World, modules: tuple[str, ...], reading: Reading) -> Pack:
    world.store.commit()
    about = world.one(About)
    tables = {name: (list(table.raw), list(table.raw.values())) for name, table in world.store.tables.items()}
    cues = tuple(sorted(reading.cues))
    return Pack(str(folder), about.title, modules, about.soundpacks, cues, tables, world.store.hash)


def read_as(spec: type[D], data: object, world: View) -> D:
    """Check data in the pack's syntax against a game in progress. Raises PackError, with no real places."""
    READING.set(Reading({id: row.kind for id, row in world.each(Kind)}))
    filled, problems = validate(_model_of(world.rules, spec), data, lambda path: (spec.__name__.lower(), 1))
    if filled is None:
        raise PackError(problems)
    return spec(**given(filled))


@cache
def _model_of(rules: Rules, spec: type[Data]) -> Any:
    return _format(rules).model_of(spec)


def _check_soundpacks(source: Source, main: Document, folder: Path) -> None:
    """Now, so that the fault has a line, and no save is begun that cannot be played."""
    outside = []
    for position, name in enumerate(main.listed("soundpacks")):
        try:
            inside(folder, name)
        except PackError as error:
            line = main.line(["soundpacks", position])
            outside.append(Problem(main.file, line, f"soundpacks: {error.problems[0].message}"))
    if outside:
        source.problems += outside
        source.remove({("soundpacks",): False})


def _installed(main: Document) -> tuple[tuple[str, ...], list[Problem]]:
    found, missing = [], []
    for name in main.listed("modules"):
        try:
            rules_for([name])
            found.append(name)
        except MissingModuleError as error:
            missing.append(Problem(main.file, main.line(["modules"]), str(error)))
    return tuple(found), missing


@cache
def _format(rules: Rules) -> Format:
    return Format(rules)


def _install(world: World, top: dict[str, Any]) -> None:
    entries: list[tuple[Id, str, dict[str, Any]]] = [(WORLD, WORLD, top)]
    entries.append((PLAYER, "person", given(top[PLAYER]) if PLAYER in top else {}))
    for key, kind in world.rules.sections.items():
        entries += [(id_of(name), kind, given(entry)) for name, entry in top.get(key, {}).items()]
    written: Counter[str] = Counter()
    for id, kind, _ in entries:
        world.put(id, Kind(kind, written[kind]))
        written[kind] += 1
    for facet in world.rules.facets:
        for id, kind, entry in entries:
            for spec in specs(facet, entry) if kind in facet.kinds else ():
                spec.install(world, id)

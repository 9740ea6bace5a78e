"""What one line leaves behind for the next."""

from tellwright.interpreter.asking import asked_by_the_rules
from tellwright.interpreter.cast import Cast
from tellwright.interpreter.lexicon import words
from tellwright.scene import Discourse, Entity, Handle, Intent, Scene


def remembered(discourse: Discourse, intent: Intent, scene: Scene) -> Discourse:
    cast = Cast(scene, discourse)

    def refer(*handles: Handle | None) -> None:
        named = (scene.find(handle) for handle in handles if handle)
        cast.refer(entity for entity in named if entity and entity.kind in ("person", "thing"))

    # Whoever just acted is "him" unless the line named someone, and what was just found is "it" even so.
    percepts = scene.percepts if intent.steps else ()
    for percept in percepts:
        refer(_handle(percept.actor))
    for step in intent.steps:
        subject = scene.find(step.other)
        # After "ask Pip about Odile", "her" is still Pip. A thing that was asked about does become "it".
        passed_over = step.verb == "talk" and subject and subject.kind == "person"
        refer(step.target, step.order, None if passed_over else step.other)
    several = tuple(
        dict.fromkeys(s.target for s in intent.steps if s.target and s.verb == intent.steps[0].verb)
    )
    used_up = any(entity.handle in several for entity in scene.known if entity.kind == "thing")
    for percept in percepts:
        if percept.beat == "discovery":
            refer(_handle(percept.target))
        elif percept.verb in ("give", "take", "craft") and percept.kind != "refused":
            refer(*(one for one in map(_handle, (percept.other, percept.target)) if one in cast.carried))
    if len(several) > 1 and all(map(scene.find, several)) and not used_up:
        cast.referents["them"] = several
    asked = intent.question or asked_by_the_rules(intent.steps, scene)
    question = discourse.question if intent.command else asked
    return Discourse(
        cast.referents, _addressee(discourse, intent, cast), intent.steps or discourse.last, question
    )


def _handle(entity: Entity | None) -> Handle | None:
    return entity.handle if entity else None


def _addressee(discourse: Discourse, intent: Intent, cast: Cast) -> Handle | None:
    addressee = discourse.addressee
    for step in intent.steps:
        if step.verb in ("go", "flee", "attack") or step.manner == "bye":
            addressee = None
        elif step.verb in words("social") and step.target:
            addressee = step.target
    return addressee if any(person.handle == addressee for person in cast.living) else None

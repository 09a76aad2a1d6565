"""Attachment: which things a relation, a "with" or an "each" is said of."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from vipscene_core.layout import FLOOR, SURFACE
from vipscene_core.model.relations import Kind, Place
from vipscene_core.prompt.reading.coreference import Coreference, lies_on_things
from vipscene_core.prompt.semantics.mentions import Mentions, RelationMention, ThingMention
from vipscene_core.prompt.syntax.lexicon import Token, words
from vipscene_core.prompt.syntax.quantities import Quantity

Target = ThingMention | Place
_HOLDING = ("on", "inside")
_DEPENDENT = (*_HOLDING, "around", "at", "above")  # their target is the main thing, and the sentence goes on with it
_CORNERS = 4


def is_accessory(thing: ThingMention) -> bool:
    """Whether it is of a kind that goes with a larger piece of furniture."""
    return thing.kind.placement.dependent or thing.kind.supports[0] != FLOOR or thing.category is None


def suits(thing: ThingMention, owner: ThingMention) -> bool:
    """Whether a list of what `owner` has could go on with it."""
    belongs = any(owner.category in targets for _, targets, _ in thing.kind.placement.constraints)
    is_seat_at_top = thing.kind.is_single_seat and thing.kind.placement.dependent and "top" in owner.kind.offers
    is_carried = lies_on_things(thing) or owner.category in thing.kind.placement.rests_on or thing.category is None
    return (is_carried and bool(owner.kind.offers)) or (belongs and is_accessory(thing)) or is_seat_at_top


@dataclass
class Preposition:
    """A relation while it is being read. It waits for its target or, if it opened the clause, for its subjects."""

    kind: Kind
    tokens: list[Token]
    subjects: list[ThingMention]
    is_reversed: bool = False
    is_negated: bool = False
    is_each: bool = False
    target: Target | None = None
    sides: list[Place] = field(default_factory=list)
    """Those of "the north-east corner"."""

    @property
    def can_stand_alone(self) -> bool:
        return bool(self.tokens) and self.tokens[0].text in words()["standing alone"]


@dataclass
class Clause:
    conjuncts: list[ThingMention] = field(default_factory=list)
    """The things just listed."""
    owner: ThingMention | None = None
    """The thing before "with"."""
    holds: bool = False
    """The owner's verb says that it carries them."""
    each: list[ThingMention] = field(default_factory=list)
    """What follows is for each of these."""
    open: Preposition | None = None
    fronted: Preposition | None = None
    last: Preposition | None = None
    """The one just completed."""
    is_joint: bool = True
    """A relation after the conjuncts is said of them all."""
    is_pair: bool = False
    """The last two conjuncts share an article, as "a washer and dryer" do."""
    is_finished: bool = False
    """The owner's list has had its "and"."""
    is_room_list: bool = False
    """The list is of what a room has."""


class Attachment:
    def __init__(self, mentions: Mentions, things: Coreference) -> None:
        self._mentions, self._things, self.clause = mentions, things, Clause()
        self._referred: Preposition | None = None
        """The latest relation whose target was a pronoun."""

    @property
    def subject(self) -> ThingMention | None:
        """What the sentence is about just now."""
        last = self.clause.last
        return next(reversed((last.subjects if last else []) or self.clause.conjuncts or self._things.topics), None)

    def link(self, kind: Kind | None, subject: ThingMention, target: Target, tokens: list[Token]) -> None:
        """What is said outright replaces what "with" left open."""
        relations = self._mentions.relations
        relations[:] = [each for each in relations if (each.kind, each.subject, each.target) != (None, subject, target)]
        relations.append(RelationMention(kind, subject, target, tokens))

    def antecedent(self, other_than: list[ThingMention], *, plural: bool = False) -> ThingMention | None:
        owner = self.clause.owner
        return owner if owner and owner not in other_than else self._things.antecedent(other_than, plural=plural)

    def subjects(self, kind: Kind, previous: str) -> list[ThingMention]:
        """Of a relation that is read now. `previous` is the parser's."""
        clause, last = self.clause, self.clause.last
        if last and last.subjects:
            if not isinstance(last.target, ThingMention) or not last.target.kind.collides:
                return last.subjects
            # "A lamp on the desk by the window" goes on with the desk, and "a sofa facing a TV on a stand" with the TV.
            goes_on = (last.kind in _DEPENDENT and kind != last.kind) or (kind == "on" and is_accessory(last.target))
            is_pile = kind == last.kind == "inside" or (kind in _HOLDING and lies_on_things(last.target))
            is_new = last.target is self._mentions.things[-1] and kind in ("inside", "against")
            is_about_target = previous == "WHICH" or (previous == "target" and (goes_on or is_pile or is_new))
            return [last.target] if is_about_target else last.subjects
        if not clause.conjuncts:
            return [clause.owner] if clause.owner else []
        placed = {each.subject for each in self._mentions.relations if each.kind}
        subjects = clause.conjuncts[-1:]
        for thing in reversed(clause.conjuncts[:-1]):
            is_small = lies_on_things(thing) or (SURFACE in thing.kind.supports and clause.is_joint)
            is_small_too = (
                kind in _HOLDING and is_small and is_accessory(subjects[-1]) | (SURFACE in subjects[-1].kind.supports)
            )
            is_joint = clause.is_joint or (clause.is_pair and len(subjects) == 1)
            is_alike = is_joint and lies_on_things(thing) == lies_on_things(subjects[-1])
            if thing in placed or not thing.total or not (is_small_too or is_alike or thing.category is None):
                break
            subjects.insert(0, thing)
        return subjects

    def _is_said_of_the_owner(self, preposition: Preposition, target: Target) -> bool:
        """In "a table with four chairs in the corner", the table is."""
        owner, subjects = self.clause.owner, preposition.subjects
        if owner is None or target in (owner, "ceiling", FLOOR) or not subjects or preposition.is_each:
            return False
        is_held = preposition.kind in ("on", "above") or (preposition.kind == "inside" and not isinstance(target, str))
        is_held = is_held and not (
            lies_on_things(owner) and not owner.kind.clutter.top
        )  # "a bowl with apples on the table"
        is_among_them = target in self.clause.conjuncts or any(
            each.subject is target and each.target is owner for each in self._mentions.relations
        )
        return not (is_held or is_among_them) and all(
            thing in self.clause.conjuncts and (suits(thing, owner) or lies_on_things(owner)) for thing in subjects
        )

    def complete(self, preposition: Preposition, target: Target) -> None:
        clause = self.clause
        if clause.owner and self._is_said_of_the_owner(preposition, target):
            preposition.subjects = [clause.owner]
        clause.open, clause.last, preposition.target = None, preposition, target
        if not preposition.subjects and not preposition.is_negated:
            clause.fronted = preposition
            self._things.topics += [target] if isinstance(target, ThingMention) else []
        for subject in preposition.subjects:
            self.relate(preposition, subject, target)
        if preposition.is_reversed and preposition.subjects and isinstance(target, ThingMention):  # on as "with" would
            clause.owner, clause.conjuncts, clause.last = preposition.subjects[-1], [target], None

    def distribute(self, thing: ThingMention, over: ThingMention | int) -> ThingMention:
        """Take a count as said for each of some things or sides. In "two lamps, one on each desk" it only explains."""
        if (whole := thing.whole) and not thing.modifiers:
            whole.tokens += thing.tokens
            self._mentions.things.remove(thing)
            if whole.quantity.is_stated:
                return whole
            whole.quantity, thing = thing.quantity, whole
        if not thing.quantity.is_stated:
            thing.quantity = Quantity(1, "at least" if isinstance(over, ThingMention) else "exactly")
        if isinstance(over, ThingMention):
            thing.multiply_by(over)
        else:
            thing.quantity.count, thing.is_spread = thing.quantity.count * over, True
        return thing

    def _counted(self, preposition: Preposition, subject: ThingMention, target: Target) -> ThingMention:
        """The subject, with the count that "each" or "either side" gives it."""
        is_one = subject.total == 1 or not subject.quantity.is_stated or subject.whole
        if preposition.is_each and target in ("corner", "wall") and is_one:
            return self.distribute(subject, _CORNERS)
        if preposition.kind == "flanks" and (is_one or (subject.kind.is_facing_seat and preposition.is_each)):
            subject = self.distribute(subject, 2)
            if isinstance(target, ThingMention) and subject.is_spread and subject.total < 2 * target.total:
                subject.multiply_by(target)
        elif preposition.is_each and preposition.kind != "flanks" and isinstance(target, ThingMention):
            return self.distribute(subject, target) if not subject.per else subject
        return subject

    def relate(self, preposition: Preposition, subject: ThingMention, target: Target) -> None:
        if isinstance(target, ThingMention) and preposition.is_reversed:
            subject, target = target, subject
        if not subject.total:  # "no lamp on the desk" holds if there is no lamp at all
            subject.tokens += preposition.tokens
            return
        counted = self._counted(preposition, subject, target)
        preposition.subjects[:] = [counted if each is subject else each for each in preposition.subjects]
        subject, owner = counted, self.clause.owner
        is_elsewhere = preposition.kind in _HOLDING and owner and target is not owner and not preposition.is_each
        if is_elsewhere and not (isinstance(target, ThingMention) and lies_on_things(target)):
            # "Desks, each with a lamp, and a printer on the shelf": the printer was not the desks' after all.
            relations = self._mentions.relations
            relations[:] = [each for each in relations if each.kind or each.subject is not subject]
            subject.per = None
        if not preposition.is_negated:
            self.link(preposition.kind, subject, target, preposition.tokens)
            for side in preposition.sides:
                self.link("against" if target == "wall" else "inside", subject, side, preposition.tokens)
        elif preposition.kind in ("against", "near", "beside", "in_front_of"):
            self.link("away_from", subject, target, preposition.tokens)

    def close_open(self) -> None:
        """A relation that is left with no target means the thing just spoken of: "with a lamp on top"."""
        preposition, self.clause.open = self.clause.open, None
        if preposition and preposition.tokens and preposition.tokens[0].text == "in":  # "put a chair in"
            self._mentions.coverage.claim(preposition.tokens[:1])
        if preposition is None or not preposition.can_stand_alone:
            return
        side = words()["sides"].get(preposition.tokens[0].text.removeprefix("on the ").removesuffix(" side"))
        if side and not (self.clause.owner and preposition.subjects):  # "on the left is a sofa"
            preposition.kind = "inside"
            self.complete(preposition, side)
        else:
            self.refer_back(preposition, plural=preposition.kind == "between")

    def refer_back(self, preposition: Preposition, *, plural: bool) -> None:
        """Complete a relation whose target is "it" or "them"."""
        self.clause.open = None
        if (target := self.antecedent(preposition.subjects, plural=plural)) is None:
            return
        earlier = self._referred.target if self._referred and target in self._referred.subjects else None
        is_repeated = preposition.kind not in _HOLDING and not self.clause.owner
        if is_repeated and isinstance(earlier, ThingMention) and earlier not in preposition.subjects:
            target = earlier  # "a sofa, a lamp beside it and a plant behind it": the second "it" is the sofa too
        self._referred = preposition
        self.complete(preposition, target)
        named = [each for each in self._mentions.things if each.total and each not in (*preposition.subjects, target)]
        if named:  # in "between them", they are the last two that were named
            self.add_second(named[-1])

    def add_second(self, thing: ThingMention) -> bool:
        """Whether a "between" was waiting for its other side, which this now is."""
        last = self.clause.last
        if not (last and last.kind == "between" and isinstance(last.target, ThingMention) and last.target.total == 1):
            return False
        waiting = [each for each in self._mentions.relations if each.tokens is last.tokens and not each.second]
        for relation in waiting:
            relation.second = thing
        return bool(waiting)

    def begin_owning(self, token: Token, previous: str) -> None:
        """After "with", "has" or "holds": what follows belongs to the thing before, or else to the room."""
        self.close_open()
        clause, last, owner = self.clause, self.clause.last, self.subject
        if previous == "room" or not (clause.conjuncts or (last and last.subjects)):
            owner = None
        is_verb = token.tag == "HAS" or token.text.split()[0].endswith("s")
        if (
            last
            and isinstance(last.target, ThingMention)
            and (previous == "WHICH" or (previous == "target" and not is_verb))
        ):
            # "A chair at a desk with a lamp" gives the desk a lamp. "A desk by the bed with a lamp" does too.
            is_targets = owner is None or (is_accessory(owner) and last.target.kind.offers) or previous == "WHICH"
            owner = last.target if is_targets or not owner.kind.offers else owner  # type: ignore[union-attr]
        self.clause = Clause([], owner, token.tag == "HOLDS", clause.each, is_joint=False)
        self.clause.fronted = clause.fronted if owner is None else None
        self.clause.is_room_list = clause.is_room_list or owner is None

    def _give_to_owner(self, thing: ThingMention, owner: ThingMention, *, is_new: bool) -> None:
        clause = self.clause
        is_carried = clause.holds and SURFACE in thing.kind.supports
        self.link("on" if is_carried else None, thing, owner, [])
        if not is_new or thing.whole:
            return
        is_bare = not thing.quantity.is_stated or len(thing.tokens) == 1
        if clause.each or owner.is_spread or (is_bare and owner.total > 1 and suits(thing, owner)):
            at_least = thing.quantity.count if not thing.quantity.is_stated and clause.each else None
            self.distribute(thing, clause.each[-1] if clause.each else owner)
            thing.quantity.count = at_least or thing.quantity.count
        for other in clause.each[:-1]:  # "a desk and a table, each with a lamp"
            self.link(None, self._things.add(replace(thing, per=other, quantity=replace(thing.quantity))), other, [])

    def introduce(self, thing: ThingMention, previous: str, *, is_new: bool) -> None:
        """A thing that is no relation's target joins the list."""
        clause = self.clause
        follows_relation = clause.last is not None and clause.last is not clause.fronted
        is_over = clause.is_finished and (bool(clause.each) or previous == "COMMA")
        clause.is_finished = previous == "AND"
        if clause.owner and (clause.conjuncts or follows_relation) and (is_over or not suits(thing, clause.owner)):
            clause.owner, clause.each, clause.conjuncts = None, [], []  # the list has gone back to the room's things
        if follows_relation or previous not in ("AND", "COMMA", "OR"):
            clause.conjuncts, clause.is_joint = [], not (clause.is_room_list or clause.owner)
        elif previous == "COMMA":
            clause.is_joint = False
        is_unlike = bool(clause.conjuncts) and lies_on_things(thing) != lies_on_things(clause.conjuncts[-1])
        is_too_large = clause.fronted and clause.fronted.kind == "on" and thing.kind.supports == (FLOOR,)
        if follows_relation or (is_unlike and (is_too_large or not is_new)):
            clause.fronted = None
        clause.conjuncts.append(thing)
        clause.last = None
        if clause.owner and thing is not clause.owner and thing.total:
            self._give_to_owner(thing, clause.owner, is_new=is_new)
        else:
            self._things.topics.append(thing)
        if clause.fronted and clause.fronted.target and clause.fronted.target is not thing:
            self.relate(clause.fronted, thing, clause.fronted.target)

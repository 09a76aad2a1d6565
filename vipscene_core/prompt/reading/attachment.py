"""Prepositional attachment: which things a relation is said of, and what "it" is as its target."""

from __future__ import annotations

from vipscene_core.layout import FLOOR
from vipscene_core.model.relations import Kind
from vipscene_core.prompt.reading.affinity import gathers_things, is_accessory, lies_on_things, may_lie_on_things, suits
from vipscene_core.prompt.reading.clause import Clause, Preposition, Target
from vipscene_core.prompt.reading.coreference import Coreference
from vipscene_core.prompt.reading.distribution import counted
from vipscene_core.prompt.semantics.mentions import Mentions, RelationMention, ThingMention
from vipscene_core.prompt.syntax.lexicon import Token, words

HOLDING = ("on", "inside")
_DEPENDENT = (*HOLDING, "around", "at", "above")  # their target is the main thing, and the sentence goes on with it
_SIDEWAYS = ("left_of", "right_of", "beside")
_LEVEL = (*_SIDEWAYS, "in_front_of", "behind")
_TO_ONE_SIDE = ("to the left", "to the right")
_SMALL = 0.45  # metres: a box or a ball, but no suitcase
_DENIABLE = ("against", "near", "beside", "in_front_of")  # "not" makes "away from" of these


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
        """What is said outright replaces what "with" left open, unless it would part the two."""
        relations = self._mentions.relations
        if kind != "away_from":
            relations[:] = [
                each for each in relations if (each.kind, each.subject, each.target) != (None, subject, target)
            ]
        relations.append(RelationMention(kind, subject, target, tokens))

    def _in_place_of(
        self, owner: ThingMention, subjects: list[ThingMention], kind: Kind, *, plural: bool
    ) -> ThingMention:
        """What a pronoun after "with" means: the owner, unless something that goes with it fits better."""
        links = [each for each in reversed(self._mentions.relations) if each.subject not in subjects]
        if kind in _LEVEL and subjects and all(map(lies_on_things, subjects)):
            # "A monitor on the desk with a keyboard in front of it": small things lie by small things.
            held = (each.subject for each in links if each.target is owner and each.kind in ("on", None))
            return next((each for each in held if lies_on_things(each) and (each.total > 1) == plural), owner)
        if kind == "above" and not plural:  # "a table surrounded by chairs with a lamp above it"
            centres = (each.target for each in links if each.subject is owner and each.kind in ("around", "flanks"))
            return next((each for each in centres if isinstance(each, ThingMention)), owner)
        return owner

    def antecedent(
        self, other_than: list[ThingMention], *, plural: bool = False, kind: Kind = "on"
    ) -> ThingMention | None:
        """What a pronoun means as the target of such a relation."""
        are_small = bool(other_than) and all(map(lies_on_things, other_than))
        owner = self.clause.owner and self._in_place_of(self.clause.owner, other_than, kind, plural=plural)

        def is_likely(thing: ThingMention) -> bool:
            return gathers_things(thing) if kind in HOLDING else lies_on_things(thing) == are_small

        is_too_small = owner is not None and lies_on_things(owner) and bool(other_than) and not are_small
        if owner and owner not in other_than and not (owner.is_occupant or is_too_small):
            return owner
        return self._things.antecedent(other_than, is_likely, plural=plural)

    def _goes_on_with_target(self, kind: Kind, last: Preposition, target: ThingMention) -> bool:
        """As "a lamp on the desk by the window" does with the desk, and "a sofa facing a TV on a stand" with the TV."""
        if last.kind in _DEPENDENT and kind != last.kind:
            return True
        if kind in HOLDING and (is_accessory(target) or kind == last.kind == "inside"):
            return kind == "on" or kind == last.kind or lies_on_things(target)
        return kind in ("inside", "against") and target is self._mentions.things[-1]

    def _listed_subjects(self, kind: Kind) -> list[ThingMention]:
        """The last conjunct, and those before it that share its relation: "a lamp and two books on the desk"."""
        clause = self.clause
        placed = {each.subject for each in self._mentions.relations if each.kind}
        *others, last = clause.conjuncts
        subjects = [last]
        for thing in reversed(others):
            is_small = lies_on_things(thing) or (may_lie_on_things(thing) and max(thing.kind.size) < _SMALL)
            is_small = is_small or (may_lie_on_things(thing) and clause.is_joint)
            is_held_too = kind in HOLDING and is_small and (may_lie_on_things(last) or last.category is None)
            is_joint = clause.is_joint or (clause.is_pair and len(subjects) == 1)
            is_alike = is_joint and lies_on_things(thing) == lies_on_things(last)
            if thing in placed or not thing.total or not (is_held_too or is_alike or thing.category is None):
                break
            subjects.insert(0, thing)
        return subjects

    def subjects(self, kind: Kind, previous: str) -> list[ThingMention]:
        """Of a relation that is read now. `previous` is the cursor's."""
        clause, last = self.clause, self.clause.last
        if not (last and last.subjects):
            return self._listed_subjects(kind) if clause.conjuncts else [clause.owner] if clause.owner else []
        if not isinstance(last.target, ThingMention) or not last.target.kind.collides:
            return last.subjects
        goes_on = previous == "WHICH" or (previous == "target" and self._goes_on_with_target(kind, last, last.target))
        return [last.target] if goes_on else last.subjects

    def _is_said_of_the_owner(self, preposition: Preposition, target: Target) -> bool:
        """In "a table with four chairs in the corner", the table is. So is the bowl in "a bowl with apples on it"."""
        owner, subjects, conjuncts = self.clause.owner, preposition.subjects, self.clause.conjuncts
        if (
            owner is None
            or owner.is_occupant
            or target in (owner, "ceiling", FLOOR, *conjuncts)
            or not subjects
            or preposition.is_each
        ):
            return False
        if any(each.subject is target and each.target is owner for each in self._mentions.relations):
            return False
        if lies_on_things(owner):
            return all(thing in conjuncts and (may_lie_on_things(thing) or not thing.category) for thing in subjects)
        is_held = preposition.kind in ("on", "above") or (preposition.kind == "inside" and not isinstance(target, str))
        return not is_held and all(thing in conjuncts and suits(thing, owner) for thing in subjects)

    def complete(self, preposition: Preposition, target: Target) -> None:
        clause = self.clause
        is_by_small_thing = isinstance(target, ThingMention) and lies_on_things(target)
        if clause.owner and self._is_said_of_the_owner(preposition, target):
            preposition.subjects = [clause.owner]
        elif is_by_small_thing and preposition.kind not in HOLDING and preposition.earlier_subjects:
            preposition.subjects = preposition.earlier_subjects  # "a mug on the desk next to the laptop"
        clause.open, clause.last, preposition.target = None, preposition, target
        if not preposition.subjects and not preposition.is_negated:
            preposition.before = None if clause.conjuncts or clause.fronted is preposition else clause.fronted
            clause.fronted = preposition
            self._things.topics += [target] if isinstance(target, ThingMention) else []
        elif isinstance(target, ThingMention) and preposition.kind == "on" and not lies_on_things(target):
            self._things.topics += [target] if all(map(lies_on_things, preposition.subjects)) else []
        for subject in preposition.subjects:
            self.relate(preposition, subject, target)
        if preposition.is_reversed and preposition.subjects and isinstance(target, ThingMention):  # on as "with" would
            clause.owner, clause.conjuncts, clause.last = preposition.subjects[-1], [target], None

    def relate(self, preposition: Preposition, subject: ThingMention, target: Target) -> None:
        if isinstance(target, ThingMention) and preposition.is_reversed:
            subject, target = target, subject
        if subject.is_occupant:  # "customers sit at three tables" asks only for the tables
            self._mentions.coverage.claim(preposition.tokens)
            self._things.topics += [target] if isinstance(target, ThingMention) else []
            return
        if not subject.total:  # "no lamp on the desk" holds if there is no lamp at all
            subject.tokens += preposition.tokens
            return
        spread = counted(self._mentions, preposition, subject, target)
        preposition.subjects[:] = [spread if each is subject else each for each in preposition.subjects]
        subject, owner = spread, self.clause.owner
        is_elsewhere = preposition.kind in HOLDING and owner and target is not owner and not preposition.is_each
        if (
            is_elsewhere
            and owner
            and not owner.is_occupant
            and not (isinstance(target, ThingMention) and lies_on_things(target))
        ):
            # "Desks, each with a lamp, and a printer on the shelf": the printer was not the desks' after all.
            relations = self._mentions.relations
            relations[:] = [each for each in relations if each.tokens or each.subject is not subject]
            subject.per = None
        if not preposition.is_negated:
            self.link(preposition.kind, subject, target, preposition.tokens)
            for side in preposition.sides:
                self.link("against" if target == "wall" else "inside", subject, side, preposition.tokens)
        elif preposition.kind in _DENIABLE:
            self.link("away_from", subject, target, preposition.tokens)

    def close_open(self) -> None:
        """A relation that is left with no target means the thing just spoken of: "with a lamp on top"."""
        preposition, self.clause.open = self.clause.open, None
        if preposition and preposition.tokens and preposition.tokens[0].text == "in":  # "put a chair in"
            self._mentions.coverage.claim(preposition.tokens[:1])
        if preposition is None or not preposition.can_stand_alone:
            return
        text = preposition.tokens[0].text
        sideways = [each.target for each in self._mentions.relations[-3:] if each.kind in _SIDEWAYS]
        if (fronted := self.clause.fronted) and fronted.kind == "beside" and fronted.target:
            sideways.append(fronted.target)  # "next to the bed on the left is a crib"
        side = words()["sides"].get(text.removeprefix("on the ").removesuffix(" side"))
        if text == "facing" and [thing.total for thing in preposition.subjects] == [2]:  # "two sofas facing"
            self.complete(preposition, preposition.subjects[0])
        elif (
            (side or text in _TO_ONE_SIDE or "other" in text) and sideways and sideways[-1] not in preposition.subjects
        ):
            self.complete(preposition, sideways[-1])  # "a fork left of the plate, and a knife on the right"
        elif side and not (self.clause.owner and preposition.subjects):  # "on the left is a sofa"
            preposition.kind = "inside"
            self.complete(preposition, side)
        else:
            self.refer_back(preposition, plural=preposition.kind == "between")

    def refer_back(self, preposition: Preposition, *, plural: bool) -> None:
        """Complete a relation whose target is "it" or "them"."""
        self.clause.open = None
        if (target := self.antecedent(preposition.subjects, plural=plural, kind=preposition.kind)) is None:
            return
        placing = (each for each in self._mentions.relations if each.subject is target)
        earlier = next(
            (each.target for each in placing if self._referred and each.tokens is self._referred.tokens), None
        )
        is_repeated = preposition.kind not in HOLDING and not self.clause.owner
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

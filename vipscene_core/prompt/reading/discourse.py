"""Who a relation is about. Keeps the things that a sentence has listed, their owner, and what "it" would mean."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from vipscene_core.catalogue import categories, placement
from vipscene_core.layout import SURFACE
from vipscene_core.model.relations import Kind, Place
from vipscene_core.prompt.reading.mentions import Mention, Notes, RelationMention
from vipscene_core.prompt.reading.vocabulary import words

Target = Mention | Place
_HOLDING = ("on", "inside")
_DEPENDENT = (*_HOLDING, "around", "at", "above")  # their target is the main thing, and the sentence goes on with it
_CORNERS = 4


def lies_on_things(thing: Mention) -> bool:
    return categories()[thing.category].supports[0] == SURFACE


def is_accessory(thing: Mention) -> bool:
    """Whether it is of a kind that goes with a larger piece of furniture."""
    return placement(thing.category).dependent or categories()[thing.category].supports[0] != "floor"


def suits(thing: Mention, owner: Mention) -> bool:
    """Whether a list of what `owner` has could go on with it."""
    belongs = any(owner.category in targets for _, targets, _ in placement(thing.category).constraints)
    return (lies_on_things(thing) and bool(categories()[owner.category].offers)) or (belongs and is_accessory(thing))


@dataclass
class Pending:
    """A relation that waits for its target or, where it opened the clause, for its subjects."""

    kind: Kind
    text: str
    subjects: list[Mention]
    reverse: bool = False
    negated: bool = False
    each: bool = False
    target: Target | None = None
    second: Mention | None = None
    """The other side of "between"."""


@dataclass
class Clause:
    group: list[Mention] = field(default_factory=list)
    """The things just listed."""
    owner: Mention | None = None
    """The thing before "with"."""
    holds: bool = False
    """The owner's verb says that it carries them."""
    each: bool = False
    pending: Pending | None = None
    fronted: Pending | None = None
    last: Pending | None = None
    """The relation just completed."""
    negated: bool = False
    plural_verb: bool = False
    in_room: bool = False
    """The list is of what a room has."""


class Discourse:
    def __init__(self, notes: Notes) -> None:
        self.notes, self.clause = notes, Clause()
        self.topics: list[Mention] = []
        self.some: dict[Mention, int] = {}
        """How many of a thing the sentence is about: "two of the chairs"."""
        self.previous = "STOP"
        """The last token's tag, or THING, TARGET or ROOM after such a phrase."""

    @property
    def subject(self) -> Mention | None:
        """What the sentence is about just now."""
        last = self.clause.last
        return next(reversed((last.subjects if last else []) or self.clause.group or self.topics), None)

    def link(self, kind: Kind | None, subject: Mention, target: Target) -> None:
        """What is said outright replaces what "with" left open."""
        links = self.notes.links
        links[:] = [each for each in links if (each.kind, each.subject, each.target) != (None, subject, target)]
        links.append(RelationMention(kind, subject, target, count=self.some.get(subject)))

    def antecedent(self, other_than: list[Mention], *, plural: bool = False) -> Mention | None:
        """What "it" or "them" means: the owner, else the latest topic, furniture before small things."""
        if self.clause.owner and self.clause.owner not in other_than:
            return self.clause.owner
        recent = [*self.topics[:-5:-1], *self.notes.things[:-9:-1]]
        earlier = [thing for thing in recent if thing not in other_than and thing.count]
        return max(earlier, key=lambda t: ((t.total > 1) == plural, not lies_on_things(t)), default=None)

    def subjects(self, kind: Kind) -> list[Mention]:
        """Of a relation that is read now."""
        clause, last = self.clause, self.clause.last
        if last and last.subjects:
            # "a lamp on the desk by the window" goes on with the desk; "a desk by the bed facing the door" too.
            follows = self.previous == "TARGET" and last.kind in _DEPENDENT and kind != last.kind
            if isinstance(last.target, Mention) and self.previous == "TARGET" and kind == "on":
                follows |= lies_on_things(last.target)  # "a sofa facing a TV on a stand"
            if isinstance(last.target, Mention) and (follows or self.previous == "WHICH"):
                return [last.target] if categories()[last.target.category].collides else last.subjects
            return last.subjects
        if not clause.group:
            return [clause.owner] if clause.owner else []
        if clause.plural_verb:
            return list(clause.group)
        subjects = clause.group[-1:]
        placed = {link.subject for link in self.notes.links}
        if kind in _HOLDING and SURFACE in categories()[subjects[0].category].supports:
            for thing in reversed(clause.group[:-1]):  # "a lamp and two books on the desk"
                if thing in placed or not lies_on_things(thing):
                    break
                subjects.insert(0, thing)
        return subjects

    def _is_said_of_the_owner(self, pending: Pending, target: Target) -> bool:
        """In "a table with four chairs in the corner", the table is."""
        clause, owner = self.clause, self.clause.owner
        is_held = pending.kind in ("on", "above") or (pending.kind == "inside" and isinstance(target, Mention))
        if owner is None or target in (owner, "ceiling") or is_held or not pending.subjects:
            return False
        return all(each in clause.group and suits(each, owner) for each in pending.subjects)

    def complete(self, pending: Pending, target: Target) -> None:
        clause = self.clause
        if clause.owner and self._is_said_of_the_owner(pending, target):
            pending.subjects = [clause.owner]
        clause.pending, clause.last, pending.target = None, pending, target
        if not pending.subjects:
            clause.fronted = pending
            self.topics += [target] if isinstance(target, Mention) else []
        for subject in pending.subjects:
            self._apply(pending, subject, target)
        if pending.reverse and pending.subjects and isinstance(target, Mention):  # it goes on as "with" would
            clause.owner, clause.group, clause.last = pending.subjects[-1], [target], None

    def _apply(self, pending: Pending, subject: Mention, target: Target) -> None:
        if not subject.count:
            return
        if isinstance(target, Mention) and pending.reverse:
            subject, target = target, subject
        if subject in self.some:
            if pending.each or pending.kind == "flanks":  # "two lamps, one on each desk" is said of both
                del self.some[subject]
        elif pending.each and target == "corner":
            if subject.count == 1 or not subject.counted:
                subject.count, subject.spread = _CORNERS, True
        elif pending.kind == "flanks" and (
            subject.count == 1 or (categories()[subject.category].is_facing_seat and pending.each)
        ):
            subject.count, subject.spread = 2 * subject.count, True
        elif pending.each and isinstance(target, Mention) and subject is not target and target.per is not subject:
            subject.per, subject.spread = subject.per or (target if subject.counted else None), True
        elif pending.kind in _HOLDING and isinstance(target, Mention) and target is not self.clause.owner:
            # "desks, each with a lamp, and a printer on the shelf": the printer was not the desks' after all.
            self.notes.links[:] = [link for link in self.notes.links if link.kind or link.subject is not subject]
            subject.per = None
        if not pending.negated:
            self.link(pending.kind, subject, target)
            self.notes.links[-1].second = pending.second
        elif pending.kind in ("against", "near", "beside", "inside"):
            self.link("away_from", subject, target)

    def flush(self) -> None:
        """A relation that is left with no target means the thing just spoken of: "with a lamp on top"."""
        pending, self.clause.pending = self.clause.pending, None
        target = pending and self.antecedent(pending.subjects, plural=pending.kind == "between")
        if pending and target and pending.text in words()["standing alone"]:
            self.complete(pending, target)

    def own(self, *, holds: bool, is_verb: bool) -> None:
        """After "with", "has" or "holds": what follows belongs to the thing before, or else to the room."""
        self.flush()
        clause, last, owner = self.clause, self.clause.last, self.subject
        if self.previous == "ROOM" or not (clause.group or (last and last.subjects)):
            owner = None
        if last and isinstance(last.target, Mention) and self.previous in ("TARGET", "WHICH") and not is_verb:
            # "a chair at a desk with a lamp" gives the desk a lamp; "a desk by the bed with a lamp" does too.
            can_hold = bool(categories()[last.target.category].offers)
            is_its = owner is None or (is_accessory(owner) and can_hold) or self.previous == "WHICH"
            owner = last.target if is_its else owner
        fronted = clause.fronted if owner is None else None
        in_room = clause.in_room or owner is None
        self.clause = Clause([], owner, holds, clause.each, fronted=fronted, negated=clause.negated, in_room=in_room)

    def introduce(self, thing: Mention, *, is_new: bool, each: bool) -> None:
        """A thing that is no relation's target: it joins the list."""
        clause, listed = self.clause, self.previous in ("AND", "COMMA", "OR")
        after_relation = clause.last is not None and clause.last is not clause.fronted
        if clause.owner and (clause.group or after_relation) and not suits(thing, clause.owner):
            clause.owner, clause.each, clause.group = None, False, []  # the list has gone back to the room's things
        if after_relation or not listed:
            clause.group = []
        is_unlike = bool(clause.group) and lies_on_things(thing) != lies_on_things(clause.group[-1])
        if after_relation or (is_unlike and not is_new):
            clause.fronted = None
        clause.group.append(thing)
        clause.last, clause.plural_verb, self.previous = None, False, "THING"
        if clause.owner and thing is not clause.owner and thing.count:
            carried = clause.holds and SURFACE in categories()[thing.category].supports
            self.link("on" if carried else None, thing, clause.owner)
            thing.per = clause.owner if is_new and (clause.each or clause.owner.spread) else thing.per
        else:
            clause.each = each
            self.topics.append(thing)
        if clause.fronted and clause.fronted.target and clause.fronted.target is not thing:
            self._apply(clause.fronted, thing, clause.fronted.target)

    def pick(self, count: int, *, of_the_same: bool) -> None:
        """ "one", "the other" or "another": some of the subject if it has that many, or else more of its kind."""
        subject, clause = self.subject, self.clause
        if subject is None:
            return
        if subject.total > count:
            self.some[subject] = count
        elif not of_the_same:
            subject = replace(subject, count=count, bound="exactly", adjectives=[], per=None)
            self.notes.things.append(subject)
            self.topics.append(subject)
        clause.group, clause.last, clause.owner, self.previous = [subject], None, None, "THING"

"""From a mention of things to wants: the category, colour, size and qualities that its words give."""

from __future__ import annotations

from collections.abc import Sequence

from vipscene_core.catalogue import UNKNOWN, categories, family
from vipscene_core.layout import FLOOR, SURFACE
from vipscene_core.prompt.brief import RoomWish, Want
from vipscene_core.prompt.semantics.mentions import Mentions, ThingMention
from vipscene_core.prompt.semantics.thing_attributes import colour_of, described_size, measured_size
from vipscene_core.prompt.semantics.word_senses import category_of
from vipscene_core.prompt.styles import litter_of, style_by_word
from vipscene_core.prompt.syntax.lexicon import Token, words

_SCATTERED = 12  # how many "toys everywhere" are at the least
_ON_THE_FLOOR = 4  # and "toys on the floor"
_SMALL = 0.6  # metres: of larger things, fewer are many
_SETTING = ("ROOM", "BUILDING", "PERSON")  # as in "the kitchen bin": they say whose it is
_KINDS_OF_ANYTHING = 6  # different kinds among "some objects"


def _is_scattered(thing: ThingMention, category: str, mentions: Mentions) -> bool:
    """Small things that are said to be on the floor lie about on it."""
    targets = [link.target for link in mentions.relations if link.subject is thing]
    is_small = SURFACE in categories()[category].supports
    return all(target == FLOOR for target in targets) and (thing.is_scattered or (is_small and bool(targets)))


def _kinds_of_anything(thing: ThingMention, wish: RoomWish, mentions: Mentions) -> Sequence[str]:
    """What gathers where "some objects" are said to be."""
    targets = [link.target for link in mentions.relations if link.subject is thing]
    for host in (target for target in targets if isinstance(target, ThingMention)):
        usual = categories()[category_of(host, wish.kind, mentions.relations)].clutter
        return [*dict.fromkeys(usual.top or usual.shelves or usual.inside or litter_of(wish.kind))][:_KINDS_OF_ANYTHING]
    return [*dict.fromkeys(litter_of(wish.kind))] if thing.is_scattered or targets else [UNKNOWN]


def _qualities(modifiers: Sequence[Token], category: str, wish: RoomWish) -> list[Token]:
    """The modifiers that neither the category nor the room's style meets already."""
    names = category.split()
    is_variant = {word for kind in categories().values() for word, name in kind.variants.items() if name == category}
    return [
        token
        for token in modifiers
        if token.tag not in _SETTING
        and token.text not in (*names, *is_variant, *words()["thing labels"])
        and style_by_word().get(token.text) not in wish.styles
    ]


def _want(thing: ThingMention, category: str, count: int, wish: RoomWish, room: int, mentions: Mentions) -> Want:
    kind, quantity = categories()[category], thing.quantity
    inherited = thing.whole.modifiers if thing.whole else []
    modifiers = [*thing.modifiers, *inherited]
    colour, of_colour = colour_of(modifiers)
    described, of_size = described_size(kind, thing.word, modifiers)
    size, measures = measured_size(kind, described or kind.placement.size, modifiers)
    used = {token.text for token in (*of_colour, *of_size, *measures)}
    qualities = [
        t.text for t in _qualities(modifiers, category, wish) if t.text not in used or t.text in words()["woods"]
    ]
    if [token.text for token in of_colour] in (["wood"], ["wooden"]):
        colour = None
    is_scattered = _is_scattered(thing, category, mentions)
    if not quantity.is_stated and (is_scattered or thing.is_scattered) and not thing.is_anything:
        count = max(count, _SCATTERED if thing.is_scattered and max(kind.size) <= _SMALL else _ON_THE_FLOOR)
    # "Eight shelving racks" leave no room for other racks, though "a coffee table" does for other tables.
    noun = thing.word.split()[-1]
    covers = (
        family(thing.word) | family(category) | {thing.kind.name} | family(noun if noun not in category else category)
    )
    if thing.word in kind.prompt_synonyms and category.endswith(f" {thing.word}"):  # "docks" are no charging docks
        covers = frozenset({category})
    return Want(
        category,
        count,
        quantity.bound,
        room,
        frozenset() if thing.is_anything else covers,
        colour,
        size if measures else described,
        thing.text,
        bool(measures),
        tuple(word for word in dict.fromkeys(qualities) if count and word not in words()["bare"]),
        is_scattered,
        quantity.groups if quantity.arrangement in ("row", "grid") and quantity.groups != 1 else None,
        is_numbered=count > 1 or any(token.tag == "NUMBER" for token in thing.tokens),
        is_for_each=thing.per is not None,
        is_empty=bool(set(qualities) & set(words()["bare"])),
    )


def wants_for(thing: ThingMention, wish: RoomWish, room: int, mentions: Mentions) -> list[Want]:
    """Several for "five objects", and none if all of the things were described apart."""
    count = thing.total - sum(part.total for part in mentions.things if part.whole is thing)
    if thing.total and count <= 0:
        return []
    if thing.is_anything:
        kinds = _kinds_of_anything(thing, wish, mentions)
        count = count if thing.quantity.is_stated else max(count, _SCATTERED if thing.is_scattered else _ON_THE_FLOOR)
        shares = {name: len(range(index, count, len(kinds))) for index, name in enumerate(kinds)}
        return [_want(thing, name, share, wish, room, mentions) for name, share in shares.items() if share or not count]
    category = category_of(thing.whole or thing, wish.kind, mentions.relations)
    is_loose = category.split()[-1] not in thing.word or thing.word in categories()[category].prompt_synonyms
    if is_loose and not thing.is_implied and thing.word not in category:
        mentions.matched[thing.word] = category
    return [_want(thing, category, count, wish, room, mentions)]

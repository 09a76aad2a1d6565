import pytest

from sim_export.errors import BadInputError
from vipscene_core.prompt.reading import check_buildable, read_prompt


def said(prompt):
    """The counts and the relations, in words."""
    brief, marks = read_prompt(prompt), {"exactly": "", "at least": "+", "at most": "-"}

    def name(each):
        return each if isinstance(each, str) else brief.wants[each].category

    counts = ", ".join(f"{want.count}{marks[want.bound]} {want.category}" for want in brief.wants)
    return counts, ", ".join(f"{name(r.subject)} {r.kind} {name(r.target)}" for r in brief.relations)


@pytest.mark.parametrize(
    ("prompt", "counts"),
    [
        ("A couch, a pair of armchairs and half a dozen books", "1 sofa, 2 armchair, 6 book"),
        ("twenty-four desks, each with a chair, and a whiteboard", "24 desk, 24 chair, 1 whiteboard"),
        ("at least three plants, no more than 2 stools and shelves", "3+ plant, 2- stool, 2+ shelf"),
        ("a bed. There is no rug, and there aren't any plants or pictures", "1 bed, 0 rug, 0 plant, 0 picture"),
        ("a crib next to the bed. Leave out the wardrobe.", "1 crib, 1 bed, 0 wardrobe"),
        ("a desk but no chair, and a bed", "1 desk, 0 chair, 1 bed"),
        ("a three-seater sofa and a wardrobe with three doors and two drawers", "1 sofa, 1 wardrobe"),
        ("A coffee table. The table is round and the table holds a mug.", "1 coffee table, 1 mug"),
        ("a lamp on each of three desks", "3 table lamp, 3 desk"),
        ("two desks and two lamps, one on each desk", "2 desk, 2 table lamp"),
        ("a kitchen with a sink and a table", "1 kitchen sink, 1 dining table"),
        ("a sofa, a lamp in the corner, a table with a lamp above it", "1 sofa, 1 floor lamp, 1 table, 1 ceiling lamp"),
        ("a warm, cosy and inviting atmosphere with natural light and a bed", "1 bed"),
        ("ROOM:\r\n- 2x Chairs\r\n- 1 Table\r\n", "2 chair, 1 table"),
        ("a room with 10 tables, 4 chairs each", "10 table, 40 chair"),
        ("8 tables, 2 chairs apiece, a candle at every table", "8 table, 16 chair, 8 candle"),
        ("3 desks, 2 monitors per desk, and a mug for each desk", "3 desk, 6 monitor, 3 mug"),
        ("5 tables of 8", "5 table, 40 chair"),
        ("a table that seats twelve", "1 table, 12 chair"),
        ("a table for six, with six chairs", "1 table, 6 chair"),
        ("4 tables, each surrounded by 3 chairs", "4 table, 12 chair"),
        ("3 rows of 4 desks", "12 desk"),
        ("6 desks w/ monitor + keyboard, printer in corner", "6 desk, 6 monitor, 6 keyboard, 1 printer"),
        ("two desks, each with a lamp and a mug, and three plants", "2 desk, 2 table lamp, 2 mug, 3 plant"),
        ("pallets x8, barrels (6), crates: 2, two pairs of shoes", "8 pallet, 6 barrel, 2 crate, 2 shoes"),
        ("no rug, sofa by the window, no lamp, plant or clock", "0 rug, 1 sofa, 0 table lamp, 0 plant, 0 clock"),
        ("six chairs, two of them red", "4 chair, 2 chair"),
        ("2 red and 3 blue chairs", "2 chair, 3 chair"),
        ("two chairs by the window and one by the door", "2 chair, 1 chair"),
        ("three stools. Actually, make that four.", "4 stool"),
        ("18 desks, plus my own desk", "18 desk, 1 desk"),
        ("a table, five chairs on each side", "1 table, 10 chair"),
        ("Six of us share it, and each person needs a stool", "6 stool"),
        ("a table for four, with a plate and a fork for everyone", "1 table, 4 chair, 4 plate, 4 fork"),
        ("3 chairs each facing a mirror", "3 chair, 3 mirror"),
        ("instead of chairs use two benches", "0 chair, 2 bench"),
        ("a carton of milk and a detergent bottle", "1 milk carton, 1 detergent"),
        ("2x 3d printer, 4 shelves, 3 boxes/shelf", "2 3d printer, 4 shelf, 12 box"),
        ("six easels. Give each easel a stool.", "6 easel, 6 stool"),
        ("a tabel and 4 chiars", "1 table, 4 chair"),
        ("a shelf for books, so that a wheelchair can pass", "1 shelf"),
    ],
)
def test_counts(prompt, counts):
    assert said(prompt)[0] == counts


@pytest.mark.parametrize(
    ("prompt", "relations"),
    [
        ("a bed, a desk, and a mug and a book on the desk", "mug on desk, book on desk"),
        ("a sofa against the wall facing the TV", "sofa against wall, sofa facing tv"),
        ("a vase on the table by the window", "vase on table, table near window"),
        ("a table with four chairs in the corner", "chair around table, table inside corner"),
        ("A desk. On it is a laptop; under it, a bin.", "laptop on desk, trash can under desk"),
        ("a bed flanked by two nightstands", "nightstand flanks bed"),
        ("a sofa in the middle of the room, not against the wall", "sofa inside middle, sofa away_from wall"),
        ("a bowl in the middle of the table", "bowl on table"),
        ("a table with four chairs tucked under it", "chair around table"),
        ("a bathtub and a shower, with a stool next to the bathtub", "stool beside bathtub"),
        ("a sink with a mirror above", "mirror above washbasin"),
        ("two armchairs facing each other", "armchair facing armchair"),
        ("a sofa, a plant to the left of it and a piano to its right", "plant left_of sofa, piano right_of sofa"),
        ("a bed. To its right is a nightstand.", "nightstand right_of bed"),
        ("don't put the sofa near the piano", "sofa away_from piano"),
        ("a bed against the north wall", "bed against wall, bed against north"),
        ("a sofa, behind which is a floor lamp", "floor lamp behind sofa"),
        ("a kitchen in which there is a table on which two cups sit", "cup on dining table"),
        ("In the middle of the room stands a piano.", "piano inside middle"),
        ("a bed in one corner and a desk in another", "bed inside corner, desk inside corner"),
        ("a bed flanked by a desk on one side and a crib on the other", "desk beside bed, crib beside bed"),
        ("a wardrobe to the left of the bed and a desk to the right", "wardrobe left_of bed, desk right_of bed"),
        ("a floor lamp next to one corner of the table", "floor lamp beside table"),
        ("a sofa, a desk and a bin under the left side of the desk", "trash can under desk"),
        ("In front of the sofa, on a rug, is a chest.", "chest in_front_of sofa, chest on rug"),
        ("an armchair and a sofa, both facing the TV", "armchair facing tv, sofa facing tv"),
        ("two side tables, and each side table has a lamp", "table lamp on side table"),
        ("a tall plant stands by the door", "plant near door"),
        ("a robot arm, and a conveyor next to the arm", "conveyor beside robot arm"),
        ("a bookcase filled with books and boxes", "book on bookcase, box on bookcase"),
        ("three balls in a box", "ball inside open box"),
        ("a bed placed centrally", "bed inside middle"),
        ("a table surrounded by chairs with a chandelier above it", "chair around table, ceiling lamp above table"),
        (
            "a monitor on a desk with a keyboard in front of it",
            "monitor on desk, keyboard on desk, keyboard in_front_of monitor",
        ),
    ],
)
def test_relations(prompt, relations):
    assert said(prompt)[1] == relations


@pytest.mark.parametrize(
    "size",
    ["a 4x5 m bedroom", "a bedroom, 4 by 5 metres,", "a four by five meter bedroom", "a 4 m \u00d7 500 cm bedroom"],
)
def test_room_sizes(size):
    assert read_prompt(f"{size} with a bed").rooms[0].size == (4, 5)


@pytest.mark.parametrize(
    ("prompt", "kinds"),
    [
        ("a two-bedroom flat", ["bathroom", "bedroom", "bedroom", "kitchen", "living room"]),
        ("a flat with a kitchen and two bedrooms", ["bedroom", "bedroom", "kitchen"]),
        ("A bedroom. It is a small room, a bright bedroom for a child.", ["bedroom"]),
        ("I need a bedroom. It should be a small bedroom.", ["bedroom"]),
        ("two bedrooms: a main bedroom and a guest bedroom", ["bedroom", "bedroom"]),
        ("2 bed 1 bath flat", ["bathroom", "bedroom", "bedroom", "kitchen", "living room"]),
        ("an open-plan kitchen and living room", ["kitchen"]),
        ("restaurant, 2 rooms. dining: a table. kitchen: a stove", ["dining room", "kitchen"]),
        ("kitchen and pantry, kitchen has a stove, pantry 2 shelves", ["kitchen", "storeroom"]),
        ("a bedroom and a music room", ["bedroom", "room"]),
        ("a living room with a dining area", ["living room"]),
        ("an office with a meeting room and two offices", ["meeting room", "office", "office"]),
        ("A bedroom. The room has a bed in the middle of the room.", ["bedroom"]),
    ],
)
def test_rooms(prompt, kinds):
    assert sorted(room.kind for room in read_prompt(prompt).rooms) == kinds


@pytest.mark.parametrize(
    "prompt",
    [
        "two offices, each with a piano",
        "two offices joined by a corridor, a piano in each",
        "a school: 2 classrooms (a piano each), a library",
        "a kitchen and a bedroom. One piano per room.",
        "a two-bedroom flat with a main bedroom and a guest bedroom. Each has one piano",
    ],
)
def test_each_of_two_rooms_gets_its_own(prompt):
    assert [want.count for want in read_prompt(prompt).wants] == [1, 1]


def test_things_go_to_the_room_that_is_named():
    brief = read_prompt(
        "A flat with a kitchen and a bedroom. The kitchen has a plant. There is a piano in the bedroom."
    )
    assert {want.category: brief.rooms[want.room].kind for want in brief.wants} == {
        "plant": "kitchen",
        "piano": "bedroom",
    }


@pytest.mark.parametrize("ending", [". No rugs.", ". The bedroom has a desk. There are no rugs in the flat."])
def test_an_exclusion_said_of_a_flat_holds_in_every_room(ending):
    brief = read_prompt(f"A flat with a living room and a bedroom{ending}")
    assert all("rug" in brief.barred(room) for room in range(2))


def test_a_loose_name_and_a_misspelling_are_read_and_told():
    brief = read_prompt("bedrom with a chesterfield and a bear")
    assert dict(brief.matched) == {"bedrom": "bedroom", "chesterfield": "sofa"}
    assert [each.phrase for each in brief.unread] == ["a bear"]


@pytest.mark.parametrize(
    "prompt", ["une chambre avec deux lits", "sala con sofa y mesa", "\u5ba2\u5385\u6709\u6c99\u53d1"]
)
def test_another_language_is_refused_with_advice(prompt):
    with pytest.raises(BadInputError, match="--models language="):
        read_prompt(prompt)


@pytest.mark.parametrize(
    ("prompt", "fields"),
    [
        ("a bedroom and doors 1.2 m wide", {"door_width": 1.2}),
        ("A bedroom. Make sure the doors are at least 1 m wide.", {"door_width": 1.0}),
        ("12x14 ft home office", {"kind": "office", "size": (3.658, 4.267)}),
        ("10x12 bedroom", {"size": (3.048, 3.658)}),
        ("a 2 m wide corridor, 10 m long, with 3 doors", {"size": (10, 2), "doors": 3}),
        ("a dark cellar at night, one bulb", {"styles": ("dark",), "lights": 1}),
        ("a bedroom, not cluttered, with a high ceiling", {"styles": ("tidy",), "height": 3.5}),
        ("messy student room", {"kind": "bedroom"}),
    ],
)
def test_what_is_said_of_a_room(prompt, fields):
    (room,) = read_prompt(prompt).rooms
    assert {key: getattr(room, key) for key in fields} == fields


@pytest.mark.parametrize("prompt", ["an empty room", "!!!", "a room with no chairs"])
def test_a_prompt_with_nothing_to_build_is_refused(prompt):
    with pytest.raises(BadInputError, match="nothing to build"):
        check_buildable(read_prompt(prompt))


@pytest.mark.parametrize("prompt", ["a million chairs", "500 bedrooms", "a 900 x 900 m office", "a room with 99 doors"])
def test_a_prompt_past_the_limits_is_refused(prompt):
    with pytest.raises(BadInputError, match="limit"):
        read_prompt(prompt)


@pytest.mark.parametrize(
    ("words", "counts"),
    [
        ("don't forget the piano", {"piano": 1}),
        ("I cannot live without a piano", {"piano": 1}),
        ("not only a piano but also a sofa", {"piano": 1, "sofa": 1}),
        ("nothing except a piano", {"piano": 1}),
        ("the piano is missing", {"piano": 0}),
        ("two sofas, pianos and rugs are not allowed", {"sofa": 2, "piano": 0, "rug": 0}),
        ("with a sofa, but a piano would not fit", {"piano": 0, "sofa": 1}),
        ("they aren't allowed pianos", {"piano": 0}),
        ("it used to have a piano", {"piano": 0}),
        ("a sofa. No wait, two sofas", {"sofa": 2}),
    ],
)
def test_negations_cancel_and_may_follow_their_thing(words, counts):
    brief = read_prompt(f"A living room, {words}.")
    assert ({want.category: want.count for want in brief.wants}, brief.unread) == (counts, ())


def test_one_missing_of_several_is_reported_and_excludes_nothing():
    brief = read_prompt("A dining room with six chairs, one chair is missing.")
    assert all(want.count for want in brief.wants) and "missing" in brief.unread[0].phrase


def test_a_correction_takes_a_thing_back():
    assert not any(want.count for want in read_prompt("A bedroom with a desk. On second thought, no desk.").wants)


@pytest.mark.parametrize(("words", "is_bare"), [("only one nightstand", False), ("only two beds", True)])
def test_only_so_many_of_what_comes_with_another_piece_leaves_the_room_furnished(words, is_bare):
    assert read_prompt(f"A bedroom with {words}").rooms[0].bare == is_bare

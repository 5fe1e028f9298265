from cubic8.model.paints import ON_SCREEN
from cubic8.render.camera import lit
from cubic8.render.solid_cube import solid_cube


def test_a_face_seen_nearly_edge_on_has_its_paint_and_no_sign():
    colours = {polygon.colour for polygon in solid_cube("WWRRBB", 6).polygons}
    front, left = (0, 1, 0), (-1, 0, 0)
    assert [lit(colour, front) in colours for colour in ON_SCREEN["R"]] == [True, True]
    assert [lit(colour, left) in colours for colour in ON_SCREEN["B"]] == [True, False]

use minefield::{Cell, ErrorKind, Grid, Shape, Tiling, outline};

use super::other_shapes;

#[test]
fn each_shape_has_its_count_of_neighbours_and_all_of_them_where_it_wraps() {
    for shape in other_shapes() {
        let count = match shape.tiling().name {
            "hex" => 6,
            "cairo" => 7,
            "square" => 8,
            _ => 12,
        };
        for (width, height) in [(5, 3), (6, 4), (9, 9), (13, 7)] {
            let grid = Grid::shaped(shape, width, height).unwrap();
            for cell in grid.cells() {
                let mut around = Vec::from_iter(grid.neighbours(cell));
                assert!(around.iter().all(|&it| it != cell && grid.touch(it, cell)));
                around.sort_unstable();
                around.dedup();
                let is_inside = shape.wraps() || cell == grid.centre();
                assert!(
                    around.len() == count || (!is_inside && around.len() < count),
                    "{grid} {cell}"
                );
            }
        }
    }
}

#[test]
fn outlines_cover_the_plane_and_a_point_finds_its_own() {
    for shape in other_shapes() {
        let grid = Grid::shaped(shape, 8, 8).unwrap();
        for step in 0..2000 {
            let point = [
                1.6 + f64::from(step % 50) * 0.0813,
                1.6 + f64::from(step / 50) * 0.0971,
            ];
            let holds = |it: &Cell| {
                outline::depth(&Vec::from_iter(shape.corners(it.place())), point) > -1e-9
            };
            let holders = Vec::from_iter(grid.cells().filter(holds));
            assert!(
                holders.contains(&grid.cell_at(point).unwrap()),
                "{shape} {point:?}"
            );
        }
        assert!(
            grid.cells()
                .all(|it| grid.cell_at(shape.middle(it.place())) == Some(it))
        );
        assert_eq!(grid.cell_at([-3.0, -3.0]).is_some(), shape.wraps());
        let corners = grid.cells().flat_map(|it| shape.corners(it.place()));
        assert_eq!(grid.bounds(), outline::bounds(corners));
    }
}

#[test]
fn a_wrapping_side_is_rounded_up_or_refused_with_its_limits() {
    let grid = |shape: Shape, width, height| match Grid::shaped(shape.wrapping(true), width, height)
    {
        Ok(grid) => grid.to_string(),
        Err(why) => why.to_string(),
    };
    assert_eq!(grid(Shape::SQUARE, 9, 9), "square-wrap-9x9");
    assert_eq!(grid(Shape::HEX, 9, 9), "hex-wrap-9x10");
    assert_eq!(grid(Shape::TRIANGLE, 9, 9), "triangle-wrap-10x10");
    assert!(grid(Shape::SQUARE, 2, 9).contains("3 to 255 columns, not 2"));
    assert!(grid(Shape::TRIANGLE, 4, 9).contains("6 to 254 columns, not 4"));
    assert!(grid(Shape::HEX, 9, 255).contains("4 to 254 rows, not 255"));
    assert!(grid(Shape::CAIRO, 8, 8).contains("cannot wrap"));
}

#[test]
fn a_hole_is_no_cell() {
    let hole = Cell::new(1, 1);
    let grid = Grid::new(3, 3).unwrap().with_holes([hole]).unwrap();
    assert_eq!(
        (grid.area(), grid.contains(hole), grid.cell_at([1.5, 1.5])),
        (8, false, None)
    );
    assert!(
        grid.cells()
            .enumerate()
            .all(|(index, cell)| grid.index(cell) == index && grid.cell(index) == cell)
    );
    assert_eq!(grid.neighbours(Cell::new(0, 0)).count(), 2);
    assert!(grid.contains(grid.centre()) && !grid.is_plain());
    assert_eq!(
        (grid.to_string(), "square-holes080-3x3".parse()),
        ("square-holes080-3x3".into(), Ok(grid))
    );
    assert!(grid.with_holes(grid.cells().skip(1)).is_err());
}

#[test]
fn an_unsound_tiling_is_refused() {
    const SQUARE: &[[f64; 2]] = &[[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    let tiling = |name, columns, outlines| {
        let tiling = Tiling {
            name,
            columns,
            block: [1.0, 1.0],
            outlines,
            can_wrap: false,
        };
        Grid::shaped(Shape::new(Box::leak(tiling.into())), 4, 4).map_err(|it| it.kind())
    };
    assert!(tiling("own", 1, &[SQUARE]).is_ok());
    let unsound: [(_, _, &[_]); 6] = [
        ("hex", 1, &[SQUARE]),
        ("Own-2", 1, &[SQUARE]),
        ("empty", 1, &[]),
        ("narrow", 0, &[SQUARE]),
        ("ragged", 2, &[SQUARE]),
        ("crowded", 2, &[SQUARE, SQUARE]),
    ];
    for (name, columns, outlines) in unsound {
        assert_eq!(
            tiling(name, columns, outlines),
            Err(ErrorKind::InvalidSize),
            "{name}"
        );
    }
}

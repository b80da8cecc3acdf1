use super::*;
use crate::bulls::Move;
use crate::pack::BuiltIn;
use crate::play::{Game, Seed};

fn ground(game: &BullsGame) -> Grid<Cell> {
    Town::of(game).ground(game.run.streets())
}

fn games() -> impl Iterator<Item = BullsGame> {
    let dealt = (0..20).map(|seed| BullsGame::first_dealt(Seed(seed)));
    BuiltIn::all_of("bulls")
        .map(BullsGame::of_campaign)
        .chain(dealt)
}

#[test]
fn a_ridge_runs_on_under_the_same_roof_and_never_forks() {
    let mut joins_seen = 0;
    for cells in games().map(|game| ground(&game)) {
        for (at, cell) in cells.iter() {
            let roof = |cell: &Cell| {
                cell.ground
                    .classes
                    .iter()
                    .copied()
                    .find(|class| class.starts_with("roof-"))
            };
            let joins = Direction::ALL
                .into_iter()
                .filter(|&way| cell.has(way_class!("joins-", way)));
            let joins = Vec::from_iter(joins);
            assert!(joins.len() <= 2, "{cell:?}");
            for way in joins {
                let next = &cells[cells.size().neighbour(at, way).unwrap()];
                assert!(next.has(way_class!("joins-", way.opposite())), "{next:?}");
                assert!(next.has("wall") && roof(next).is_some() && roof(next) == roof(cell));
                joins_seen += 1;
            }
        }
    }
    assert!(joins_seen > 1000);
}

#[test]
fn random_streets_are_part_road_and_part_pavement() {
    for seed in 0..20 {
        let cells = ground(&BullsGame::first_dealt(Seed(seed)));
        let count = |class| cells.values().filter(|cell| cell.has(class)).count();
        let share = count("road") as f64 / count("street") as f64;
        assert!((0.3..0.8).contains(&share), "seed {seed}: {share}");
    }
}

#[test]
fn a_landmark_falls_with_its_wall_and_the_roads_stay() {
    let mut game =
        BullsGame::of_campaign(BuiltIn::named("bulls", "bulls/plaza-consistorial").unwrap());
    let town = Town::of(&game);
    let before = town.ground(game.run.streets());
    let hall = town.place.landmarks[0].area.origin;
    assert!(before[hall].has("town-hall") && before[hall].has("plot"));
    game.play(Move::Toggle(hall)).unwrap();
    let after = town.ground(game.run.streets());
    assert!(after.values().all(|cell| !cell.has("town-hall")));
    assert!(
        after
            .iter()
            .all(|(at, cell)| cell.has("road") == before[at].has("road"))
    );
}

//! Replays from other programs, which are kept outside the repository.

use minesweeper::Status;
use minesweeper_replay::read;
use serde_json::{Value, json};
use std::{fs, path::Path};

#[test]
#[ignore = "needs ../shared/data, and `cargo xtask test` runs it if that is there"]
fn real_replays_have_their_known_values_and_play_to_a_win() {
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/data/minesweeper/replays");
    let expected = fs::read(folder.join("expected.json")).unwrap();
    let expected: Value = serde_json::from_slice(&expected).unwrap();
    for expected in expected["files"].as_array().unwrap() {
        let name = expected["file"].as_str().unwrap();
        let replay = read(&fs::read(folder.join(name)).unwrap()).expect(name);
        let (layout, board) = (&replay.layout, replay.layout.difficulty());
        let found = json!({
            "file": name, "width": layout.grid().cols(), "height": layout.grid().rows(),
            "mines": layout.mine_count(), "layout": layout.rows().collect::<Vec<_>>(),
            "time_ms": replay.time_ms, "finished": replay.finished,
            "bbbv": board.bbbv, "openings": board.openings, "islands": board.islands,
        });
        assert_eq!(&found, expected);
        assert_eq!(replay.game.status() == Status::Won, replay.finished, "{name}");

        let again = read(&replay.to_evf("").unwrap()).unwrap();
        assert_eq!(again.game.statistics(), replay.game.statistics(), "{name}");
    }
}

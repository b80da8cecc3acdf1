//! Checks against files that other people published, in the folder that
//! `FERIA_PUBLIC_DATA` names. They are not part of the project.

use std::path::PathBuf;

use crate::run;

fn public(path: &str) -> String {
    let folder = std::env::var_os("FERIA_PUBLIC_DATA").expect("FERIA_PUBLIC_DATA is not set");
    PathBuf::from(folder).join(path).display().to_string()
}

#[test]
#[ignore = "needs FERIA_PUBLIC_DATA"]
fn published_mazes_have_the_expected_warnings_and_routes() {
    let table = std::fs::read_to_string(public("maze/expected.tsv")).unwrap();
    let rows: Vec<_> = table.lines().skip(1).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let [file, warnings, shortest] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let path = public(&format!("maze/{file}"));
        let solved = run(["maze", "solve", &path, "--json"], "");
        if let Some(line) = shortest.strip_prefix("error on ") {
            assert_eq!(solved.status, Some(1), "{row}");
            assert!(
                solved.err.contains(&format!(": {line}: ")),
                "{}",
                solved.err
            );
            continue;
        }
        let answer = solved.json();
        let found = answer["warnings"].as_array().unwrap().len();
        assert_eq!(found, warnings.parse().unwrap_or(0), "{row}");
        match answer["route"].as_str() {
            None => assert_eq!(shortest, "unsolvable", "{row}"),
            Some(route) => {
                let played = run(["maze", "play", &path], route).out;
                assert!(
                    played.ends_with(&format!("solved in {shortest} moves.\n")),
                    "{row}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs FERIA_PUBLIC_DATA"]
fn a_sample_of_published_positions_has_the_expected_scores() {
    for (file, every) in [
        ("Test_L3_R1", 1),
        ("Test_L2_R1", 1),
        ("Test_L2_R2", 20),
        ("Test_L1_R1", 20),
        ("Test_L1_R2", 100),
        ("Test_L1_R3", 200),
        ("tromp-8-ply.txt", 1),
    ] {
        let all = std::fs::read_to_string(public(&format!("four/{file}"))).unwrap();
        let sample: Vec<_> = all.lines().step_by(every).collect();
        let solved = run(["four", "solve"], sample.join("\n")).out;
        let value = |line: &str| {
            let score: i32 = line.split_whitespace().nth(1).unwrap().parse().unwrap();
            if file.starts_with("tromp") {
                score.signum()
            } else {
                score
            }
        };
        assert!(
            solved.lines().map(value).eq(sample.into_iter().map(value)),
            "{file}"
        );
    }
}

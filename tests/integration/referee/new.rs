//! `railroad new`. tests/checks/ci-recipe.sh runs what it writes.

use std::fs;

use crate::support::*;

#[test]
fn a_new_folder_has_the_starter_its_tests_and_the_manual_s_workflow() {
    let folder = folder_with(&[]);
    let advice = run_in(folder.path(), &["new", "my engine"]).expect(0).out;
    assert_contains(&advice, "railroad check -e 'python3 bot.py'");
    let made = folder.path().join("my engine");
    assert_eq!(text_of(&made, "bot.py"), text_of(project_file("scripts"), "bot.py"));
    for name in ["tactics/3-hard.tst", "vectors/moves/small-board.tst"] {
        assert_eq!(
            text_of(made.join("tests"), name),
            text_of(project_file("tests/regression"), name)
        );
    }
    let workflow = text_of(&made, ".github/workflows/engine.yml");
    assert_contains(&text_of(project_file("docs"), "regression.md"), &workflow);

    run_in(folder.path(), &["new", ".", "--language", "javascript"]).expect(0);
    assert_contains(&text_of(&folder, ".github/workflows/engine.yml"), "-e 'node base/bot.js'");
}

#[test]
fn nothing_is_written_if_a_file_would_be_replaced() {
    let folder = folder_with(&[("bot.py", "mine")]);
    assert_contains(&run_in(folder.path(), &["new", "."]).expect(2).err, "bot.py exists already");
    assert_eq!(
        (text_of(&folder, "bot.py"), fs::read_dir(&folder).unwrap().count()),
        ("mine".into(), 1)
    );
}

//! The README shows what the program really prints.

use crate::{EXAMPLE, Scratch, day4};

/// The contents of each fenced block in `language`.
pub fn blocks(language: &str) -> impl Iterator<Item = &'static str> {
    let fenced = include_str!("../../README.md").split("```").skip(1).step_by(2);
    fenced.filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[test]
fn each_console_block_is_real_output() {
    let folder = Scratch::new();
    folder.write("input/2021/day4.txt", EXAMPLE);
    folder.write("typo.txt", EXAMPLE.replace("11 10", "11 1O"));

    assert_eq!(blocks("console").count(), 3);
    for block in blocks("console") {
        let (command, shown) = block.split_once('\n').unwrap();
        let flags = command.strip_prefix("$ cargo run --release").unwrap();
        let flags = flags.split_whitespace().filter(|&flag| flag != "--");
        let any_time =
            |line| if str::contains(line, "generator: ") { "  generator: [..]" } else { line };
        let expected = shown.lines().map(any_time).collect::<Vec<_>>().join("\n") + "\n";
        let run = day4().args(flags).current_dir(folder.path()).stderr_to_stdout();
        run.assert().stdout_eq(expected);
    }
}

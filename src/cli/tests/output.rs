//! What a run that goes well prints: answers, extras and times.

use std::time::Instant;

use super::{DAY_1, DAY_2, Factory, Folder, GOOD, PAUSE};
use crate::cli::args::Detail;
use crate::cli::table::Extras;
use crate::cli::{Day, Status, days};

#[test]
fn all_runs_the_days_in_order_and_ends_with_the_total() {
    let folder = Folder::new();
    let both = format!("{DAY_1}{DAY_2}");
    folder.run(GOOD, "--all").assert(Status::Success, &both, "total time: [..]s\n");
    folder.run(&[], "--all").assert(Status::Success, "", "total time: 0.0ns\n");
    let err = "note: day 2 has no solver for part 1\ntotal time: [..]s\n";
    let part_1 = DAY_1.replace("Day 1 - Part 2 : 12\n", "");
    folder.run(GOOD, "--all -p1").assert(Status::Success, &part_1, err);
}

#[test]
fn a_picture_starts_on_its_own_line_only_on_a_terminal() {
    const DAYS: &[Day] = days![Day::new(13, &[Factory::day13_part1, Factory::day13_part2])];
    let (folder, part_2) = (Folder::new(), "Day 13 - Part 2 : \n#.\n.#\n");
    assert_eq!(
        folder.run_on(true, DAYS, vec![]).out,
        format!("Day 13 - Part 1 :\n#.\n.#\n{part_2}")
    );
    assert_eq!(folder.run(DAYS, "").out, format!("Day 13 - Part 1 : #.\n.#\n{part_2}"));
    assert_eq!(folder.run_on(true, GOOD, vec![]).out, DAY_2);
}

#[test]
fn extras_follow_the_answers_of_their_own_day() {
    const EXTRAS: Extras = Extras {
        example: "",
        note: |input| Some(format!("got {input}")),
        explain: |out, _, part, detail| writeln!(out, "why {part:?} {}", detail == Detail::All),
    };
    const DAYS: &[Day] = days![
        Day::new(2, &[Factory::day2_part2]).with(EXTRAS),
        Day::new(3, &[Factory::day3_part2]),
        Day::new(5, &[Factory::day5_part2_other]).with(EXTRAS),
    ];
    Folder::new().run(DAYS, "--all -p2 --explain").assert(
        Status::Error,
        "Day 2 - Part 2 : 22\nwhy Some(2) false\nDay 3 - Part 2 : 32\n",
        "note: got x\nnote: day 3 has no explanation\nerror: worse\n[..]\n[..]failed.\ntotal[..]\n",
    );
    Folder::new().run(DAYS, "-d2").assert(Status::Success, DAY_2, "note: got x\n");
    let in_full = format!("{DAY_2}why None true\n");
    Folder::new().run(DAYS, "-d2 --explain=all").assert(Status::Success, &in_full, "note: got x\n");
}

/// A time as it is printed, such as `1.5ms`: the least and the most seconds that round to that.
struct Printed {
    least: f64,
    most: f64,
}

fn printed_times(text: &str) -> Vec<Printed> {
    let read = |word: &str| {
        let units = [("ns", 1e-9), ("µs", 1e-6), ("ms", 1e-3), ("s", 1.0)];
        units.into_iter().find_map(|(name, unit)| {
            let number: f64 = word.strip_suffix(name)?.parse().ok()?;
            Some(Printed { least: (number - 0.05) * unit, most: (number + 0.05) * unit })
        })
    };
    text.split([' ', ',', '\n']).filter_map(read).collect()
}

/// A pause is never cut short, so all of this holds on a machine of any speed.
#[test]
fn each_time_is_that_of_its_own_step_and_the_total_is_their_sum() {
    const DAYS: &[Day] = days![
        Day::new(8, &[Factory::day8_part1_slow_generator]),
        Day::new(9, &[Factory::day9_part1_slow_solver]),
    ];
    let (folder, start) = (Folder::new(), Instant::now());
    let err = folder.run(DAYS, "--all").err;
    let whole_run = start.elapsed().as_secs_f64();

    let times = printed_times(&err);
    let [steps @ .., total] = &times[..] else { panic!("{err}") };
    let [slow_generator, _, _, slow_solver] = steps else { panic!("{err}") };
    assert!(slow_generator.most >= PAUSE.as_secs_f64(), "{err}");
    assert!(slow_solver.most >= PAUSE.as_secs_f64(), "{err}");

    let least: f64 = steps.iter().map(|time| time.least).sum();
    let most: f64 = steps.iter().map(|time| time.most).sum();
    assert!(least <= total.most && total.least <= most, "{err}");
    assert!(least <= whole_run, "a step is counted twice:\n{err}");
    assert_eq!(err.matches("  generator: ").count(), 2, "{err}");
}

//! A scan of the SkillCorner match, against the turnovers that SkillCorner's own labels give.

use super::{Data, path, plan, rows};
use bestplan::Plan;
use bestplan::attack::ScannedAttack;
use bestplan::request::AttackRequest;
use flate2::read::GzDecoder;
use serde::Deserialize;
use serde_json::json;
use std::fs::File;
use std::io::BufReader;

const MATCH: &str = "football/skillcorner-match-long.csv.gz";

/// A moment at which a team wins the ball.
struct Win {
    period: u32,
    team: String,
    time: f64,
}

impl Win {
    fn starts(&self, attack: &ScannedAttack, within: f64) -> bool {
        attack.period == self.period && attack.team == self.team && (attack.from - self.time).abs() <= within + 1e-6
    }
}

/// Every change in the vendor's labels from one team to the other, however short.
fn changes_of_label() -> Vec<Win> {
    #[derive(Deserialize)]
    struct Frame {
        period: Option<u32>,
        time: Option<String>,
        possession: Possession,
    }
    #[derive(Deserialize)]
    struct Possession {
        group: Option<String>,
    }
    let file = GzDecoder::new(File::open(path("football/skillcorner-match.json.gz")).unwrap());
    let frames: Vec<Frame> = serde_json::from_reader(BufReader::new(file)).unwrap();
    let change = |pair: &[Frame]| {
        let before = pair[0].possession.group.as_ref()?;
        let team = pair[1].possession.group.as_ref().filter(|&team| team != before)?;
        let period = pair[1].period?;
        let (minutes, seconds) = pair[1].time.as_ref()?.split_once(':')?;
        let clock = 60.0 * minutes.parse::<f64>().ok()? + seconds.parse::<f64>().ok()?;
        Some(Win { period, team: team.replace(" team", ""), time: clock - 2700.0 * f64::from(period - 1) })
    };
    frames.windows(2).filter_map(change).collect()
}

#[test]
#[ignore = "needs BESTPLAN_DATA"]
fn a_scan_finds_most_of_the_vendors_turnovers() {
    let Plan::Scan(scan) = plan::<AttackRequest>(json!({"files": [MATCH], "scan": true}), &Data) else { panic!() };
    let turnovers: Vec<Win> = (rows("football/skillcorner-turnovers.csv").into_iter())
        .map(|row| Win {
            period: row["period"].parse().unwrap(),
            team: row["team"].clone(),
            time: row["from"].parse().unwrap(),
        })
        .collect();
    let changes = changes_of_label();
    let is_found = |win: &Win, within: f64| scan.attacks.iter().any(|attack| win.starts(attack, within));

    for period in [1, 2] {
        let wanted = || turnovers.iter().filter(|win| win.period == period);
        let found = [1.0, 2.0, 3.0].map(|within| wanted().filter(|win| is_found(win, within)).count());
        let listed = || scan.attacks.iter().filter(|attack| attack.period == period);
        let labelled = listed().filter(|attack| changes.iter().any(|win| win.starts(attack, 2.0))).count();
        println!(
            "half {period}: of {}, {found:?} within 1, 2 and 3 s; {} listed, {labelled} at a change of label",
            wanted().count(),
            listed().count(),
        );
    }
    println!("{} not rated", scan.unrated.len());
    let found = turnovers.iter().filter(|win| is_found(win, 2.0)).count();
    assert!(10 * found >= 7 * turnovers.len() && 3 * scan.attacks.len() <= 5 * turnovers.len());

    for attack in &scan.attacks[..3] {
        let ScannedAttack { period, from, to, team, .. } = attack;
        let request = json!({"files": [MATCH], "period": period, "from": from, "to": to, "attack": team});
        let Plan::Attack(alone) = plan::<AttackRequest>(request, &Data) else { panic!() };
        assert_eq!((&alone.best, &alone.played), (&attack.plan.best, &attack.plan.played));
    }
}

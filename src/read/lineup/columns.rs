//! The columns of a table of batting counts, with the headers that scorebooks and sites give them.

use crate::read::table::{Field, Schema};

pub(super) const NAME: Field = Field::new(
    "name",
    "name|player|player name|batter|hitter|full name|last_name, first_name|\
     선수명|선수|이름|성명|타자명|選手|選手名|名前|氏名",
);
pub(super) const GROUP: Field = Field::new("group", "group|gender|그룹|성별|グループ|性別");

pub(super) const STATS: Schema<'static> = Schema {
    what: "a table of batting counts",
    fields: &[
        NAME,
        Field::new("first", "first name|nameFirst"),
        Field::new("last", "last name|nameLast|surname"),
        Field::new("id", "playerID|number|no|#"),
        Field::new("team", "team|teamID|tm|team name|소속|팀|팀명|チーム|球団"),
        Field::new("year", "year|yearID|season|연도|시즌|年度"),
        Field::new("stint", ""),
        Field::new("PA", "pa|tpa|plate appearances|b_total_pa|타석|打席|打席数"),
        Field::new("AB", "ab|at bats|at bat|b_ab|타수|打数"),
        Field::new("H", "h|hits|hit|b_total_hits|안타|安打"),
        Field::new("1B", "1b|x1b|singles|single|b_single|1루타|단타|単打"),
        Field::new("2B", "2b|x2b|h2b|doubles|double|b_double|2루타|2타|二塁打|2塁打"),
        Field::new("3B", "3b|x3b|h3b|triples|triple|b_triple|3루타|3타|三塁打|3塁打"),
        Field::new("HR", "hr|hrs|home runs|home run|homers|b_home_run|홈런|本塁打"),
        Field::new("BB", "bb|walks|walk|base on balls|bases on balls|b_walk|볼넷|4구|四球"),
        Field::new("SO", "so|k|ks|strikeouts|strikeout|b_strikeout|삼진|三振"),
        Field::new("HBP", "hbp|hp|hit by pitch|b_hit_by_pitch|사구|몸에 맞는 공|死球"),
        Field::new("SF", "sf|sac fly|sac flies|sacrifice flies|b_sac_fly|희비|희플|희생플라이|犠飛"),
        Field::new("SH", "sh|sac|sac bunt|sac bunts|sacrifice hits|b_sac_bunt|희타|희생번트|희생타|犠打"),
        Field::new("ROE", "roe|rboe|reached on error|b_reached_on_error|실책출루|失策出塁"),
        GROUP,
    ],
    required: &["name|first|last|id", "AB|PA", "H|1B", "2B", "3B", "HR", "BB"],
    section: Some("batting"),
};

/// The most rows that any of the lineup's tables may give.
pub(super) const MOST_ROWS: usize = 200_000;

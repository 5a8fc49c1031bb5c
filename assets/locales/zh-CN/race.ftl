race-start = 和这一局比赛
race-short = 比赛
race-lead = 你 { $own }% · 影子 { $rival }%
race-pace = 你 { $own }% · 最佳配速 { $rival }%

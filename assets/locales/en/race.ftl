race-start = Race this game
race-short = Race
race-lead = You { $own }% · Ghost { $rival }%
race-pace = You { $own }% · Your best pace { $rival }%

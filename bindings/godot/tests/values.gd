extends "suite.gd"
## Tiles, rules and the fields of each answer.


func test_tiles() -> void:
	var tile := Rummi.tile(Rummi.TileColor.RED, 7)
	same([Rummi.color_of(tile), Rummi.number_of(tile)], [Rummi.TileColor.RED, 7])
	for color: String in Rummi.TileColor:
		same(Rummi.parse(color + " 26").rows[0][0], Rummi.tile(Rummi.TileColor[color], 26))
	same(Rummi.format(tile), "r7")
	same(Rummi.format([tile, Rummi.JOKER]), "r7 J")
	same(Rummi.format(PackedByteArray([tile, 1])), "r7 k1")
	same(Rummi.format([[tile], "k1-3"]), "r7 | k1 k2 k3")
	same(Rummi.format([]), "")
	for number: int in [-1, 0, 27, 31, 32, 40]:
		refused(Rummi.read_meld([Rummi.tile(Rummi.TileColor.CYAN, number)]), &"bad_tile")


func test_reading() -> void:
	var run := Rummi.read_meld("r12 r13 J")
	same([run.valid, run.kind, run.points], [true, &"run", 36])
	same(Rummi.format(run.faces), "r12 r13 r11")
	var gap := Rummi.read_meld("r4 r5 r7")
	same([gap.valid, gap.problem, gap.faces.size()], [false, &"gap", 0])
	check("r6" in gap.message)


func test_verdict() -> void:
	var verdict := Rummi.check_turn("k1-3", "r4 r5 r7", ["k1-3", [], "r4 r5 r7"], true)
	same([verdict.reason, verdict.problem, verdict.meld_index], [&"invalid_meld", &"gap", 2])
	same([Rummi.format(verdict.tiles), Rummi.format(verdict.played)], ["r4 r5 r7", "r4 r5 r7"])
	same(Rummi.check_turn("", "r8-10", "r8-10", false).points, 27)


func test_goal_and_budget() -> void:
	var rack := "k1 k2 k3 J b12 b13"
	same(Rummi.best_move("", rack, true).played.size(), 6)
	rack = "k1 k2 k4 J b12 b13"
	same(Rummi.format(Rummi.best_move("", rack, true).played), "k1 k2 k4 J")
	var costly := Rummi.best_move("", rack, true, null, false, Rummi.Goal.COST)
	same([Rummi.format(costly.played), costly.optimal], ["b12 b13 J", true])
	rack = "k1-9 b2-8 o3-12 r1 r3 r5 r7 r13 k12 J"
	check(not Rummi.best_move("", rack, true, null, false, Rummi.Goal.TILES, 1).optimal)


func test_rules() -> void:
	var rules := RummiRules.new()
	same([rules.numbers, rules.turn_seconds, rules.opening_ends_turn], [13, 60.0, true])
	same([RummiRules.classic().timeout_draw, RummiRules.xp().copies], [1, 3])
	same(rules.check().error, &"")
	for setting: Array in [
		["numbers", 27],
		["jokers", -1],
		["copies", (1 << 32) + 2],
		["turn_seconds", 0.0001],
		["turn_seconds", -1.0],
		["turn_seconds", NAN],
		["turn_seconds", INF],
		["turn_seconds", 31.0 * 86400],
	]:
		rules = RummiRules.new()
		rules.set(setting[0], setting[1])
		refused(rules.check(), &"invalid_rules", setting[0])
		refused(Rummi.read_meld("r1-3", rules), &"invalid_rules", setting[0])


func test_rules_are_saved_as_a_resource() -> void:
	var rules := RummiRules.new()
	rules.jokers = 0
	rules.opening_ends_turn = false
	rules.turn_seconds = 0.0
	same(ResourceSaver.save(rules, "res://house.tres"), OK)
	var loaded: RummiRules = load("res://house.tres")
	check(loaded != rules)
	same([loaded.jokers, loaded.opening_ends_turn, loaded.turn_seconds], [0, false, 0.0])
	same(loaded.numbers, 13)


# Not the WorkerThreadPool: Godot 4.6 can hang if it quits just after one of its tasks.
func test_threads() -> void:
	var threads: Array[Thread] = [Thread.new(), Thread.new(), Thread.new(), Thread.new()]
	for thread in threads:
		thread.start(_count_played_tiles.bind(200))
	for thread in threads:
		same(thread.wait_to_finish(), 200)


func _count_played_tiles(times: int) -> int:
	var count := 0
	for time in times:
		count += Rummi.best_move("r3-8", "r6 k1", true, null, true).played.size()
	return count

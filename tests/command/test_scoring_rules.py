def test_a_wide_scoring_rule_file_goes_to_alpha_beta(grundy):
    """Each pick scores itself, so the best is 9; the 10^9 histories are all different states."""
    (grundy.folder / "r.lua").write_text(
        'scoring("picks", function(move, left, history)\n'
        "  if left > 0 then for k = 0, 9 do move(k, left - 1, history * 10 + k) end end\n"
        "end)\n"
    )
    answer = grundy.json("solve", "picks(9, 0)", "--rules", "r.lua")
    assert (answer["score"], answer["method"]) == ("9", "alpha-beta search")
    assert [move["points"] for move in answer["line"]] == ["9"] * 9

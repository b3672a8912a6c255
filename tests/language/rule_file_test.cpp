#include <gtest/gtest.h>

#include <grundy/language/lua/rule_file.hpp>

#include "support/conformance.hpp"
#include "support/random.hpp"

namespace grundy::testing {
namespace {

// The result, or the error's class and message.
std::string run(const std::string& source, const std::string& expression = "1",
                const Settings& settings = {}) {
  Interpreter interpreter(settings);
  try {
    load_rules(interpreter, source, "my.lua");
    return show(interpreter.context(), interpreter.evaluate(expression));
  } catch (const InputError& error) {
    return std::string("input: ") + error.what();
  } catch (const LimitError& error) {
    return std::string("limit: ") + error.what();
  }
}

std::string rule(const std::string& body) {
  return "impartial('g', function(move, n)\n" + body + "\nend)";
}

::testing::AssertionResult has(const std::string& text, const std::string& part) {
  if (text.find(part) != std::string::npos) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << text;
}

TEST(RuleFile, GamesConformToPlainSearch) {
  Conformance conformance;
  load_rules(conformance.interpreter(), R"(
    impartial("split", function(move, n)
      for k = 0, n - 1 do move(k); move(k) end
      for k = 1, n // 2 do move.sum({k}, {n - k}) end
      if n == 3 then move.sum() end
      if n == 5 then move.sum(1, {1}, 2.0); move.sum(4) end
    end)
    impartial("word", function(move, text, flag)
      for i = 1, #text do
        if text:sub(i, i) == "a" or flag then move(text:sub(1, i - 1) .. text:sub(i + 2), not flag) end
      end
    end)
    impartial("nested", function(move, rows)
      for _, row in ipairs(rows) do
        if #row > 0 then local last = table.remove(row); move(rows); row[#row + 1] = last end
      end
    end)
    partizan("cake", function(move, player, w, h)
      if player == "left" then
        for k = 1, w // 2 do move.sum({k, h}, {w - k, h}) end
      else
        for k = 1, h // 2 do move.sum({w, k}, {w, h - k}) end
      end
    end)
    scoring("ends", function(move, row, i, j)
      if i <= j then move(row[i], row, i + 1, j); move(row[j], row, i, j - 1) end
    end))",
             "my.lua");
  for (const char* expression :
       {"split(7)", "split(3) + split(4) + nim(2)", R"(word("ab\"aab", false))",
        "nested([[1, -9223372036854775808], [], [\"x\", 3]])", "cake(3, 4)",
        "cake(2, 3) + split(2) - cake(2, 2)"}) {
    conformance.check(expression);
    conformance.check(expression, Play::misere);
  }
  Random random(1);
  for (int size = 0; size < 14; ++size) {
    const std::string row =
        join(random.list(size, -9, 9), ", ", [](int n) { return std::to_string(n); });
    conformance.check(format("ends([{}], 1, {})", row, size));
  }
}

TEST(RuleFile, ALentListBehavesAsACopy) {
  const std::string source = R"(
    impartial("g", function(move, row, n)
      assert(#row == 9 and row[1] == 1 and row[9] == 9 and row[10] == nil)
      if n == 0 then return end
      move(row, n - 1)
      local count = 0
      if n % 41 == 0 then row[1] = 7; assert(row[2] == 2 and #row == 9); row[1] = 1; move(row, n - 1); row[1] = 8 end
      if n % 43 == 0 then for _ in pairs(row) do count = count + 1 end; assert(count == 9) end
      if n % 47 == 0 then assert(next(row) == 1 and rawlen(row) == 9) end
      if n % 53 == 0 then table.sort(row, function(a, b) return a > b end); assert(row[1] == 9) end
      if n % 59 == 0 then assert(table.concat(row) == "123456789" and table.remove(row) == 9) end
    end))";
  EXPECT_EQ(run(source, "nim_value(g([1, 2, 3, 4, 5, 6, 7, 8, 9], 301))"), "1");
}

TEST(RuleFile, StatesOfEveryShapeStayDistinct) {
  // The lone integers pass from the hash map into the array as that grows.
  EXPECT_EQ(run(rule("if n > 0 then move(n - 1) end; if n >= 70000 then move(n - 70000) end"),
                "nim_value(g(210001))"),
            run("", "nim_value(subtraction([1, 70000], 210001))"));
  const std::string source =
      "impartial('g', function(move, ...) if select('#', ...) < 9 then move(0, ...) end end)";
  EXPECT_EQ(
      run(source,
          "[nim_value(g()), nim_value(g(0)), nim_value(g(1073741824, 0)), nim_value(g(0, 0, -1))]"),
      "[1, 0, 1, 0]");
  EXPECT_EQ(run(rule("if n == 3 then move({[2] = 5, [1] = 4}); move(2^2); move({4, 5}) end"),
                "options(g(3))"),
            "[g([4, 5]), g(4)]");
}

TEST(RuleFile, ProvidesArithmetic) {
  EXPECT_EQ(run(R"(
    assert(isqrt(0) == 0 and isqrt(24) == 4 and isqrt(math.maxinteger) == 3037000499)
    assert(gcd(12, -18) == 6 and gcd(0, 0) == 0 and gcd(12, 18, 8) == 2)
    for n = -2, 3000 do assert(is_prime(n) == (n > 1 and #divisors(n) == 2)) end
    assert(is_prime(2305843009213693951) and not is_prime(3215031751) and not is_prime(1373653))
    assert(table.concat(divisors(36), " ") == "1 2 3 4 6 9 12 18 36")
    local list = {3, 1, 2}
    assert(table.concat(sorted(list)) == "123" and list[1] == 3)
    assert(table.concat(sorted({"b", "a"})) == "ab")
    assert(table.concat(sorted(list, function(a, b) return a > b end)) == "321")
    assert(table.concat(table.move({1, 2, 3}, 1, 2, 2)) == "112")
    assert(select(2, xpcall(error, function(e) return e .. "!" end, "x")) == "x!")
  )"),
            "1");
}

TEST(RuleFile, ErrorsGiveTheFileTheLineAndTheState) {
  EXPECT_TRUE(has(run("\nx = = 1"), "input: my.lua:2:"));
  EXPECT_TRUE(has(run(rule("if n == 3 then move(n + {}) else move(n - 1) end"), "g(5)"),
                  "my.lua:2: attempt to perform arithmetic on a table value, in the state g(3)"));
  EXPECT_TRUE(has(run(rule("move(n / 2)"), "g(5)"), "my.lua:2: 2.5 is not an exact integer"));
  EXPECT_TRUE(has(run(rule("move(n, n)"), "g(5)"), "my.lua:2: the move gives 2 values"));
  EXPECT_TRUE(has(run("impartial('g', function(move, a, b) move.sum(1, 2) end)", "g(5, 5)"),
                  "my.lua:1: move.sum takes a table"));
  EXPECT_TRUE(has(run(rule("move({x = 1})"), "g(5)"), "must be a list"));
  EXPECT_TRUE(has(run(rule("local t = {}; t[1] = t; move(t)"), "g(5)"), "holds itself"));
  EXPECT_TRUE(has(run(rule("return 'lose'"), "g(5)"), "my.lua:1: a rule may return"));
  EXPECT_TRUE(has(run(rule("error({})"), "g(5)"), "my.lua:2: the rule raised an error"));
  EXPECT_TRUE(
      has(run(rule("local function f() return 1 + f() end f()"), "g(5)"), "stack overflow"));
  EXPECT_TRUE(has(run(rule("impartial('h', print)"), "g(5)"), "inside a rule"));
  EXPECT_TRUE(has(run("impartial('nim', function() end)"), "my.lua:1: the name nim is taken"));
  EXPECT_TRUE(
      has(run("scoring('s', function(move, n) move(1, n) end)", "score(s(1))"), "for ever"));
}

TEST(RuleFile, AGameMayHideAFunction) {
  EXPECT_EQ(run("impartial('heat', function(move, n) if n > 0 then move(0) end end)", "heat(5)"),
            "*");
  EXPECT_TRUE(has(run("impartial('outcome', function() end)"), "is taken"));
}

TEST(RuleFile, AnEndingLeavesNoNimValue) {
  const std::string source =
      rule("if n == 0 then return 'win' elseif n == 1 then return 'loss' end move(n - 2)");
  EXPECT_TRUE(has(run(source, "nim_value(g(4))"), "ends the whole game"));
  EXPECT_TRUE(has(run(source, "outcome(g(0) + g(1))"), "disagree"));
  EXPECT_EQ(run(source, "[misere_outcome(g(1)), options(g(1) + nim(2))]"), "[P, []]");
}

TEST(RuleFile, CannotReachOutside) {
  for (const std::string name : {"io", "os", "package", "require", "dofile", "loadfile", "load",
                                 "debug", "string.dump", "coroutine"}) {
    EXPECT_EQ(run("assert(" + name + " == nil)"), "1") << name;
  }
  EXPECT_TRUE(has(run("\x1bLua"), "binary chunk"));
  EXPECT_TRUE(has(run("setmetatable({}, {__gc = print})"), "__gc"));
}

TEST(RuleFile, EndlessWorkStopsAtTheTimeLimit) {
  for (const char* body :
       {"while true do end", "move(n + 1)", "local function f() return f() end f()",
        "while true do pcall(function() while true do end end) end",
        "xpcall(error, function() while true do end end)", "table.move({}, 1, 1 << 60, 1)"}) {
    EXPECT_TRUE(has(run(rule(body), "g(1)", {.timeout = 0.03}), "limit: the time limit")) << body;
  }
  EXPECT_TRUE(has(run("while true do end", "1", {.timeout = 0.03}), "limit: the time limit"));
}

}  // namespace
}  // namespace grundy::testing

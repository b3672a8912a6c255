#include <array>
#include <memory>
#include <utility>

#include <grundy/base/text_file.hpp>
#include <grundy/language/lua/converter.hpp>
#include <grundy/language/lua/library.hpp>
#include <grundy/language/lua/rule_file.hpp>
#include <grundy/language/lua/sandbox.hpp>
#include <grundy/language/names.hpp>
#include <grundy/language/rules/dynamic_rules.hpp>

namespace grundy {
namespace lua {
namespace {

constexpr std::size_t most_state_items = 200;

class LuaRules final : public DynamicRules {
 public:
  LuaRules(std::string name, Kind kind, std::shared_ptr<Sandbox> sandbox, int function,
           std::size_t items, int line)
      : DynamicRules(std::move(name), kind),
        sandbox(std::move(sandbox)),
        function(function),
        items(items),
        line(line) {}

  std::unique_ptr<MoveGenerator> generator(AtomTable& atoms, Limits& limits) const override;

  const std::shared_ptr<Sandbox> sandbox;
  const int function;       // a reference in Lua's registry
  const std::size_t items;  // the most that a state may have
  const int line;
};

// What the C functions of a rule file work for: the loading of the file, or one call of a rule.
struct Client {
  Catalogue* catalogue = nullptr;
  const std::shared_ptr<Sandbox>* sandbox = nullptr;
  class Generator* generator = nullptr;
};

Client& client_of(lua_State* state) { return *static_cast<Client*>(Sandbox::of(state).client()); }

class Generator final : public MoveGenerator {
 public:
  Generator(const LuaRules& rules, AtomTable& atoms, Limits& limits)
      : rules_(rules),
        state_(rules.sandbox->state()),
        limits_(limits),
        converter_(state_, atoms, limits),
        is_scoring_(rules.kind() == Kind::scoring) {}

  std::optional<Result> generate(std::span<const Atom> state, Player player,
                                 MoveRecorder& moves) override {
    current_ = state;
    player_ = player;
    moves_ = &moves;
    // Anything that allocates must be pushed under protection.
    if (rules_.kind() != Kind::partizan && state.size() < LUA_MINSTACK / 2 &&
        std::ranges::all_of(state, AtomTable::is_plain)) {
      push_rule();
      for (const Atom atom : state) lua_pushinteger(state_, atom);
      rules_.sandbox->call(1 + static_cast<int>(state.size()), &client_, limits_);
    } else {
      lua_pushcfunction(state_, call_rule);
      rules_.sandbox->call(0, &client_, limits_);
    }
    return take_result();
  }

  // move.sum({...}, {...}), or move.sum(a, b) where a state is one integer
  static int move_to_sum(lua_State* state) {
    return Sandbox::guarded(state, [&] {
      Generator* self = client_of(state).generator;
      if (!self || self->is_scoring_)
        throw InputError("move.sum is for impartial and partizan rules only");
      self->add_sum();
      return 0;
    });
  }

 private:
  void push_rule() {
    lua_rawgeti(state_, LUA_REGISTRYINDEX, rules_.function);
    lua_pushcfunction(state_, move);
  }

  static int call_rule(lua_State* state) {
    return Sandbox::guarded(state, [&] {
      Generator& self = *client_of(state).generator;
      luaL_checkstack(state, static_cast<int>(self.current_.size()) + LUA_MINSTACK, nullptr);
      self.push_rule();
      const std::string_view player = name(self.player_);
      if (self.rules_.kind() == Kind::partizan)
        lua_pushlstring(state, player.data(), player.size());
      self.converter_.push_state(self.current_);
      lua_call(state, lua_gettop(state) - 1, 1);
      return 1;
    });
  }

  // move(state...), or move(points, state...)
  static int move(lua_State* state) {
    return Sandbox::guarded(state, [&] {
      client_of(state).generator->add_move();
      return 0;
    });
  }

  void add_move() {
    const int top = lua_gettop(state_);
    if (top == 1 && !is_scoring_ && rules_.items > 0 && lua_isinteger(state_, 1)) [[likely]] {
      const Atom only = lua_tointeger(state_, 1);
      if (AtomTable::is_plain(only)) return moves_->add(only);
    }
    const int first = is_scoring_ ? 2 : 1;
    const std::int64_t points = is_scoring_ ? converter_.read_integer(1) : 0;
    moves_->add(checked(converter_.read_values(first, top - first + 1)));
    if (is_scoring_) moves_->add_points(points);
  }

  // The parts are all read before any is recorded, since pcall may carry on after an error.
  void add_sum() {
    if (rules_.items == 1 && lua_gettop(state_) == 2 && lua_isinteger(state_, 1) &&
        lua_isinteger(state_, 2)) {
      const std::array parts = {converter_.read_number(1), converter_.read_number(2)};
      moves_->mark_sum();
      for (const Atom part : parts) moves_->add(part);
      return moves_->mark_sum();
    }
    sum_items_.clear();
    sum_sizes_.clear();
    for (int i = 1, top = lua_gettop(state_); i <= top; ++i) {
      if (rules_.items == 1 && lua_type(state_, i) == LUA_TNUMBER) {
        sum_items_.push_back(converter_.read_number(i));
        sum_sizes_.push_back(1);
        continue;
      }
      if (!lua_istable(state_, i)) {
        throw InputError(
            "move.sum takes a table for each part, as in move.sum({{1}}, {{n - 1}}), not {}",
            luaL_typename(state_, i));
      }
      const std::span<const Atom> part = checked(converter_.read_list(i));
      sum_items_.insert(sum_items_.end(), part.begin(), part.end());
      sum_sizes_.push_back(part.size());
    }
    if (sum_sizes_.size() != 1) moves_->mark_sum();
    const Atom* next = sum_items_.data();
    for (const std::size_t size : sum_sizes_) moves_->add({std::exchange(next, next + size), size});
    if (sum_sizes_.size() != 1) moves_->mark_sum();
  }

  std::span<const Atom> checked(std::span<const Atom> state) const {
    if (state.size() <= rules_.items) return state;
    throw InputError("the move gives {} values for a state, but the rule takes only {}",
                     state.size(), rules_.items);
  }

  std::optional<Result> take_result() {
    const bool has_result = lua_toboolean(state_, -1);
    std::string word;
    if (has_result)
      word = lua_type(state_, -1) == LUA_TSTRING ? quote(excerpt(lua_tostring(state_, -1)))
                                                 : format("a {}", luaL_typename(state_, -1));
    lua_pop(state_, 1);
    if (!has_result) return std::nullopt;
    if (word == R"("win")") return Result::win;
    if (word == R"("loss")") return Result::loss;
    if (word == R"("draw")") return Result::draw;
    throw InputError(R"({}:{}: a rule may return "win", "loss", "draw" or nothing, not {})",
                     rules_.sandbox->file(), rules_.line, word);
  }

  const LuaRules& rules_;
  lua_State* state_;
  Limits& limits_;
  Converter converter_;
  bool is_scoring_;
  Client client_{.generator = this};
  std::span<const Atom> current_;
  Player player_ = Player::left;
  MoveRecorder* moves_ = nullptr;
  std::vector<Atom> sum_items_;
  std::vector<std::size_t> sum_sizes_;
};

std::unique_ptr<MoveGenerator> LuaRules::generator(AtomTable& atoms, Limits& limits) const {
  return std::make_unique<Generator>(*this, atoms, limits);
}

constexpr std::array<const char*, 3> kind_names = {"impartial", "partizan", "scoring"};

// impartial(name, rule) and the like
template <Kind kind>
int define(lua_State* state) {
  const std::string_view name = luaL_checkstring(state, 1);
  luaL_checktype(state, 2, LUA_TFUNCTION);
  lua_settop(state, 2);
  return Sandbox::guarded(state, [&] {
    const Client& client = client_of(state);
    if (!client.catalogue) throw InputError("a game cannot be defined inside a rule");
    lua_Debug info;
    lua_pushvalue(state, 2);
    lua_getinfo(state, ">Su", &info);
    const int leading = kind == Kind::partizan ? 2 : 1;
    std::vector<std::string_view> names;
    for (int i = leading + 1; i <= info.nparams; ++i)
      names.emplace_back(lua_getlocal(state, nullptr, i));
    const std::size_t items = info.isvararg ? most_state_items : names.size();
    if (info.isvararg) names.emplace_back("...");
    const std::string usage = format("{}({})", name, join(names, ", ", std::identity()));
    const std::string summary = format("The {} game at {}:{}", kind_names[static_cast<int>(kind)],
                                       (*client.sandbox)->file(), info.linedefined);
    define_game(
        *client.catalogue,
        std::make_shared<LuaRules>(lower_case(name), kind, *client.sandbox,
                                   luaL_ref(state, LUA_REGISTRYINDEX), items, info.linedefined),
        usage, summary, {0, items});
    return 0;
  });
}

int open_definitions(lua_State* state) {
  lua_register(state, kind_names[0], define<Kind::impartial>);
  lua_register(state, kind_names[1], define<Kind::partizan>);
  lua_register(state, kind_names[2], define<Kind::scoring>);
  // `move` is a plain function, the quickest thing to call, so `sum` is a field of every function.
  lua_pushcfunction(state, open_definitions);
  lua_createtable(state, 0, 1);
  lua_createtable(state, 0, 1);
  lua_pushcfunction(state, Generator::move_to_sum);
  lua_setfield(state, -2, "sum");
  lua_setfield(state, -2, "__index");
  lua_setmetatable(state, -2);
  return 0;
}

}  // namespace
}  // namespace lua

void load_rules(Interpreter& interpreter, std::string_view source, const std::string& name) {
  Limits& limits = interpreter.context().limits();
  const auto sandbox = std::make_shared<lua::Sandbox>(name, limits);
  lua::Client client{&interpreter.catalogue(), &sandbox};
  for (const lua_CFunction open :
       {lua::open_library, lua::Converter::open, lua::open_definitions}) {
    sandbox->protect(open, &client, limits);
  }
  sandbox->run(source, &client);
}

void load_rule_file(Interpreter& interpreter, const std::string& path) {
  load_rules(interpreter, read_text_file(path, interpreter.context().limits()), path);
}

}  // namespace grundy

// Textbook solutions of 13460 and 1938 that answer every board on standard input.
#include <array>
#include <cstddef>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

namespace {

constexpr std::array<int, 4> DOWN{-1, 1, 0, 0};
constexpr std::array<int, 4> RIGHT{0, 0, -1, 1};

std::vector<std::string> grid;

void read_rows(int rows) {
    grid.resize(rows);
    for (auto &row : grid) std::cin >> row;
}

struct Marble {
    int row, col;
};

int roll(Marble &marble, int tilt) {
    int distance = 0;
    while (grid[marble.row][marble.col] != 'O' && grid[marble.row + DOWN[tilt]][marble.col + RIGHT[tilt]] != '#') {
        marble.row += DOWN[tilt];
        marble.col += RIGHT[tilt];
        distance++;
    }
    return distance;
}

int marbles(int rows, int cols) {
    struct State {
        Marble red, blue;
        int moves;
    };
    State start{};
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (grid[row][col] == 'R') start.red = {row, col};
            if (grid[row][col] == 'B') start.blue = {row, col};
        }
    }
    bool visited[10][10][10][10] = {};
    visited[start.red.row][start.red.col][start.blue.row][start.blue.col] = true;
    std::queue<State> queue;
    for (queue.push(start); !queue.empty() && queue.front().moves < 10; queue.pop()) {
        for (int tilt = 0; tilt < 4; tilt++) {
            auto [red, blue, moves] = queue.front();
            const int blue_distance = roll(blue, tilt);
            if (grid[blue.row][blue.col] == 'O') continue;
            const int red_distance = roll(red, tilt);
            if (grid[red.row][red.col] == 'O') return moves + 1;
            if (red.row == blue.row && red.col == blue.col) {
                Marble &behind = red_distance > blue_distance ? red : blue;
                behind.row -= DOWN[tilt];
                behind.col -= RIGHT[tilt];
            }
            bool &seen = visited[red.row][red.col][blue.row][blue.col];
            if (!seen) queue.push({red, blue, moves + 1});
            seen = true;
        }
    }
    return -1;
}

struct Log {
    int row, col, upright, moves;
};

bool is_clear(int side, int row, int col, int rows, int cols) {
    if (row < rows || col < cols || row + rows >= side || col + cols >= side) return false;
    for (int r = row - rows; r <= row + rows; r++) {
        for (int c = col - cols; c <= col + cols; c++) {
            if (grid[r][c] == '1') return false;
        }
    }
    return true;
}

Log find_line(char symbol) {
    int row = 0;
    while (grid[row].find(symbol) == std::string::npos) row++;
    const int col = static_cast<int>(grid[row].find(symbol));
    return grid[row][col + 1] == symbol ? Log{row, col + 1, 0, 0} : Log{row + 1, col, 1, 0};
}

int forest(int side) {
    const Log goal = find_line('E');
    std::vector<char> visited(std::size_t{2} * side * side);
    std::queue<Log> queue;
    auto visit = [&](const Log &log) {
        char &seen = visited[2 * (log.row * side + log.col) + log.upright];
        if (seen == 0) queue.push(log);
        seen = 1;
    };
    for (visit(find_line('B')); !queue.empty(); queue.pop()) {
        const auto [row, col, upright, moves] = queue.front();
        if (row == goal.row && col == goal.col && upright == goal.upright) return moves;
        for (int shift = 0; shift < 4; shift++) {
            const Log next{row + DOWN[shift], col + RIGHT[shift], upright, moves + 1};
            const bool fits = upright != 0 ? is_clear(side, next.row, next.col, 1, 0) : is_clear(side, next.row, next.col, 0, 1);
            if (fits) visit(next);
        }
        if (is_clear(side, row, col, 1, 1)) visit({row, col, 1 - upright, moves + 1});
    }
    return 0;
}

}  // namespace

int main(int argc, char **argv) {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    const bool is_forest = argc > 1 && std::string(argv[1]) == "1938";
    int rows = 0;
    int cols = 0;
    while (std::cin >> rows && (is_forest || std::cin >> cols)) {
        read_rows(rows);
        std::cout << (is_forest ? forest(rows) : marbles(rows, cols)) << '\n';
    }
}

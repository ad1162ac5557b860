import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Answers the grader's requests, one a line. This file needs no change. */
public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] words = line.trim().split(" ");
            Map<String, String> request = new HashMap<>();
            for (int i = 1; i < words.length; i++) {
                String[] pair = words[i].split("=", 2);
                request.put(pair[0], pair[1]);
            }
            String answer;
            if (words[0].equals("setup")) {
                answer = "tokens=" + joined(Rules.startingTokens(Integer.parseInt(request.get("players"))));
            } else if (words[0].equals("die")) {
                answer = "faces=" + String.join(",", Rules.dieFaces());
            } else if (words[0].equals("turn")) {
                answer = turn(request);
            } else {
                continue;
            }
            System.out.println("RESULT id=" + request.get("id") + " " + answer);
        }
    }

    private static String turn(Map<String, String> request) {
        Table table = new Table(
                items(request.get("tokens")).stream().mapToInt(Integer::parseInt).toArray(),
                Integer.parseInt(request.get("first")) - 1,
                items(request.get("humans")),
                items(request.get("dice")),
                items(request.get("decisions")));
        Rules.playTurn(table);
        String winner = "none";
        if (table.gameOver) {
            int[] seats = table.winners.stream().mapToInt(player -> player + 1).toArray();
            winner = seats.length == 0 ? "cthulhu" : joined(seats);
        }
        return "tokens=" + joined(table.tokens) + " next=" + (table.first + 1) + " winner=" + winner;
    }

    private static List<String> items(String list) {
        return Arrays.asList(list.isEmpty() ? new String[0] : list.split(","));
    }

    private static String joined(int[] numbers) {
        StringJoiner text = new StringJoiner(",");
        for (int number : numbers) {
            text.add(String.valueOf(number));
        }
        return text.toString();
    }
}

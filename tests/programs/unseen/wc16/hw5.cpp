// HW5 loops and switch statements
#include <iostream>
#include <random>

int main()
{
    std::random_device rd;
    std::mt19937 engine(rd());
    std::uniform_int_distribution<int> die(1, 12);

    int one = 3, two = 3, three = 3, four = 3;
    int attacker = 0;
    int standing = 4;

    std::cout << "Cthulhu Dice\nPlayer 1 = human, Players 2-4 = AI\n";
    std::cout << "Tokens: P1=3 P2=3 P3=3 P4=3\n";

    while (standing > 1)
    {
        attacker = attacker % 4 + 1;
        int defender = 0;
        int* a = &one;
        int* d = &one;

        switch (attacker)
        {
            case 1:
                do
                {
                    std::cout << "\nEnter a player to attack (must have tokens): ";
                    std::cin >> defender;
                } while (!((defender == 2 && two > 0) || (defender == 3 && three > 0) || (defender == 4 && four > 0)));
                break;
            case 2:
                a = &two;
                if (one >= three && one >= four) defender = 1;
                else if (three >= four) defender = 3;
                else defender = 4;
                break;
            case 3:
                a = &three;
                if (one >= two && one >= four) defender = 1;
                else if (two >= four) defender = 2;
                else defender = 4;
                break;
            case 4:
                a = &four;
                if (one >= two && one >= three) defender = 1;
                else if (two >= three) defender = 2;
                else defender = 3;
                break;
        }
        if (defender == 2) d = &two;
        if (defender == 3) d = &three;
        if (defender == 4) d = &four;

        // ---------- attack ----------
        std::cout << "\n[ATTACK] Player " << attacker << " -> Player " << defender << ": ";
        int value = die(engine);
        while (value == 12)
        {
            std::cout << "Eye... ";
            if (attacker == 1)
            {
                int sel = 0;
                std::cout << "\nSelect a face (1 Yellow Sign, 2 Tentacle, 3 Elder Sign, 4 Cthulhu): ";
                std::cin >> sel;
                value = sel == 1 ? 1 : sel == 2 ? 6 : sel == 3 ? 10 : sel == 4 ? 11 : 12;
            }
            else
                value = die(engine);
        }
        switch (value)
        {
            case 1: case 2: case 3: case 4: case 5:
                std::cout << "Yellow Sign\n";
                if (*d > 0) *d -= 1;
                break;
            case 6: case 7: case 8: case 9:
                std::cout << "Tentacle\n";
                if (*d > 0)
                {
                    *d -= 1;
                    if (*a > 0) *a += 1;
                }
                break;
            case 10:
                std::cout << "Elder Sign\n";
                if (one + two + three + four < 18) *a += 1;
                break;
            case 11:
                std::cout << "Cthulhu\n";
                if (one > 0) one--;
                if (two > 0) two--;
                if (three > 0) three--;
                if (four > 0) four--;
                break;
        }

        // ---------- counter ----------
        std::cout << "[COUNTER] Player " << defender << " -> Player " << attacker << ": ";
        value = die(engine);
        while (value == 12)
        {
            std::cout << "Eye... ";
            if (defender == 1)
            {
                int sel = 0;
                std::cout << "\nSelect a face (1 Yellow Sign, 2 Tentacle, 3 Elder Sign, 4 Cthulhu): ";
                std::cin >> sel;
                value = sel == 1 ? 1 : sel == 2 ? 6 : sel == 3 ? 10 : sel == 4 ? 11 : 12;
            }
            else
                value = die(engine);
        }
        switch (value)
        {
            case 1: case 2: case 3: case 4: case 5:
                std::cout << "Yellow Sign\n";
                if (*a > 0) *a -= 1;
                break;
            case 6: case 7: case 8: case 9:
                std::cout << "Tentacle\n";
                if (*d > 0)
                {
                    *d -= 1;
                    if (*a > 0) *a += 1;
                }
                break;
            case 10:
                std::cout << "Elder Sign\n";
                if (one + two + three + four < 18) *a += 1;
                break;
            case 11:
                std::cout << "Cthulhu\n";
                if (one > 0) one--;
                if (two > 0) two--;
                if (three > 0) three--;
                if (four > 0) four--;
                break;
        }

        std::cout << "Tokens: P1=" << one << " P2=" << two << " P3=" << three << " P4=" << four << "\n";
        standing = (one > 0) + (two > 0) + (three > 0) + (four > 0);
    }

    std::cout << "\n";
    if (standing == 0) std::cout << "Cthulhu takes the win.\n";
    if (one > 0) std::cout << "Player 1 takes the win.\n";
    if (two > 0) std::cout << "Player 2 takes the win.\n";
    if (three > 0) std::cout << "Player 3 takes the win.\n";
    if (four > 0) std::cout << "Player 4 takes the win.\n";
}

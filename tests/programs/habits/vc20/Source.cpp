#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int user, red, green, blue;

void printAll()
{
    cout << "User: " << user << "  Red: " << red << "  Green: " << green << "  Blue: " << blue << endl;
}

bool gameOver()
{
    int x = 0;
    if (user > 0) x++;
    if (red > 0) x++;
    if (green > 0) x++;
    if (blue > 0) x++;
    return x <= 1;
}

int spin(string name)
{
    int n = rand() % 12 + 1;
    while (n == 12)
    {
        cout << name << " rolled the Eye." << endl;
        if (name == "User")
        {
            string s;
            cout << "1. Yellow Sign\n2. Tentacle\n3. Elder Sign\n4. Cthulhu\nSelect: ";
            if (!(cin >> s)) exit(0);
            if (s == "1") n = 1;
            if (s == "2") n = 6;
            if (s == "3") n = 10;
            if (s == "4") n = 11;
        }
        else
            n = rand() % 12 + 1;
    }
    return n;
}

void wake()
{
    if (user > 0) user--;
    if (red > 0) red--;
    if (green > 0) green--;
    if (blue > 0) blue--;
}

void fight(string cName, int& c, string vName, int& v)
{
    cout << endl << cName << " attacks " << vName << endl;
    int n = spin(cName);
    if (n <= 5) { cout << cName << " rolled Yellow Sign." << endl; v--; }
    else if (n <= 9) { cout << cName << " rolled Tentacle." << endl; v--; if (c > 0) c++; }
    else if (n == 10) { cout << cName << " rolled Elder Sign." << endl; if (user + red + green + blue < 18) c++; }
    else { cout << cName << " rolled Cthulhu." << endl; wake(); }

    n = spin(vName);
    if (n <= 5) { cout << vName << " rolled Yellow Sign." << endl; if (c > 0) c--; }
    else if (n <= 9) { cout << vName << " rolled Tentacle." << endl; if (v > 0) { v--; if (c > 0) c++; } }
    else if (n == 10) { cout << vName << " rolled Elder Sign." << endl; if (user + red + green + blue < 18) v++; }
    else { cout << vName << " rolled Cthulhu." << endl; wake(); }
    printAll();
}

int main()
{
    srand(time(0));
    user = red = green = blue = 3;
    cout << "Cthulhu Dice" << endl;
    printAll();

    while (true)
    {
        // user
        bool done = false;
        while (!done)
        {
            string s;
            cout << endl << "Attack who? 1. Red  2. Green  3. Blue: ";
            if (!(cin >> s)) return 0;
            done = true;
            if (s == "1" && red > 0) fight("User", user, "Red", red);
            else if (s == "2" && green > 0) fight("User", user, "Green", green);
            else if (s == "3" && blue > 0) fight("User", user, "Blue", blue);
            else
            {
                cout << "Pick someone who is still sane." << endl;
                done = false;
            }
        }
        if (gameOver()) break;

        // red
        if (user >= green && user >= blue) fight("Red", red, "User", user);
        else if (green >= blue) fight("Red", red, "Green", green);
        else fight("Red", red, "Blue", blue);
        if (gameOver()) break;

        // green
        if (user >= red && user >= blue) fight("Green", green, "User", user);
        else if (red >= blue) fight("Green", green, "Red", red);
        else fight("Green", green, "Blue", blue);
        if (gameOver()) break;

        // blue
        if (user >= red && user >= green) fight("Blue", blue, "User", user);
        else if (red >= green) fight("Blue", blue, "Red", red);
        else fight("Blue", blue, "Green", green);
        if (gameOver()) break;
    }

    if (user > 0) cout << "User wins!" << endl;
    else if (red > 0) cout << "Red wins!" << endl;
    else if (green > 0) cout << "Green wins!" << endl;
    else if (blue > 0) cout << "Blue wins!" << endl;
    else cout << "Cthulhu wins!" << endl;
    //system("pause");
    return 0;
}

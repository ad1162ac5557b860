// Practica 4 - Dados de Cthulhu
// Fundamentos de Programacion

#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

const int N = 4;
string nombre[N] = {"", "Maquina 2", "Maquina 3", "Maquina 4"};
int cordura[N];
int reserva;

void mostrar()
{
    cout << "\n--- Fichas de cordura ---\n";
    for (int i = 0; i < N; i++)
    {
        cout << i + 1 << ". " << nombre[i] << ": " << cordura[i];
        if (cordura[i] == 0)
            cout << " (loco)";
        cout << "\n";
    }
    cout << "Cthulhu: " << reserva << "\n\n";
}

int aleatorio(int minimo, int maximo)
{
    return minimo + rand() % (maximo - minimo);
}

// 1 signo amarillo, 2 tentaculo, 3 signo antiguo, 4 cthulhu, 5 ojo
int tirar(int j)
{
    string caras[6] = {"", "Signo Amarillo", "Tentaculo", "Signo Antiguo", "Cthulhu", "Ojo"};
    int n = aleatorio(1, 12);
    int cara;
    if (n <= 5)
        cara = 1;
    else if (n <= 9)
        cara = 2;
    else if (n == 10)
        cara = 3;
    else if (n == 11)
        cara = 4;
    else
        cara = 5;
    cout << nombre[j] << " saca " << caras[cara] << "\n";

    if (cara == 5)
    {
        if (j != 0)
            return tirar(j);
        do
        {
            cout << "Elige: 1) Signo Amarillo 2) Tentaculo 3) Signo Antiguo 4) Cthulhu: ";
            cin >> cara;
        } while (cara < 1 || cara > 4);
    }
    return cara;
}

void perder(int j)
{
    if (cordura[j] > 0)
    {
        cordura[j]--;
        reserva++;
        cout << "   " << nombre[j] << " pierde una ficha\n";
    }
}

void ganar(int j)
{
    if (reserva > 0)
    {
        cordura[j]++;
        reserva--;
        cout << "   " << nombre[j] << " recibe una ficha\n";
    }
}

void jugada(int tira, int rival, int lanzador, int victima)
{
    int cara = tirar(tira);
    if (cara == 1)
    {
        perder(rival);
    }
    else if (cara == 2)
    {
        if (cordura[victima] > 0)
        {
            perder(victima);
            if (cordura[lanzador] > 0)
                ganar(lanzador);
        }
    }
    else if (cara == 3)
    {
        ganar(tira);
    }
    else
    {
        for (int i = 0; i < N; i++)
            perder(i);
    }
}

int elegirVictima(int lanzador)
{
    int v;
    if (lanzador == 0)
    {
        cout << "A quien atacas? (2-4): ";
        cin >> v;
        while (v < 2 || v > 4 || cordura[v - 1] == 0)
        {
            cout << "No es valido. Elige otro jugador: ";
            cin >> v;
        }
        return v - 1;
    }
    v = 0;
    for (int i = 1; i < N; i++)
        if (i != lanzador && cordura[i] > cordura[v])
            v = i;
    return v;
}

int cuerdos()
{
    int c = 0;
    for (int i = 0; i < N; i++)
        if (cordura[i] > 0)
            c++;
    return c;
}

int main()
{
    srand(time(NULL));
    char otra = 'n';
    cout << "DADOS DE CTHULHU\nComo te llamas? ";
    getline(cin, nombre[0]);

    do
    {
        for (int i = 0; i < N; i++)
            cordura[i] = 3;
        reserva = 6;
        int turno = 0;
        mostrar();

        while (cuerdos() > 1)
        {
            int v = elegirVictima(turno);
            cout << nombre[turno] << " ataca a " << nombre[v] << "\n";
            jugada(turno, v, turno, v);
            cout << nombre[v] << " contraataca\n";
            jugada(v, turno, turno, v);
            mostrar();
            turno = (turno + 1) % N;
        }

        if (cuerdos() == 0)
            cout << "Todos estan locos. Gana Cthulhu!\n";
        for (int i = 0; i < N; i++)
            if (cordura[i] > 0)
                cout << "Gana " << nombre[i] << "!\n";

        cout << "Otra partida? (s/n): ";
        cin >> otra;
    } while (cin && (otra == 's' || otra == 'S'));
    return 0;
}

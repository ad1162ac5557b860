version: 1
answers:
  - {prompt: 'password', say: 'fhtagn'}
prompts: {victim: 'attack', eye: 'pick', roll_again: 'again', play_again: 'once more'}
say: {victims: ['2', '3', '4'], eye: ['1', '2', '3', '4'], roll: 'y', stop: 'n'}
players: [Ann, Bo, Cy, Di]
faces: {eye: 'oeil'}
winner: '(?<player>\w+) wins'
totals: '(?<player>\w+): (?<total>\d+)'
turn: '(?<player>\w+) attacks'

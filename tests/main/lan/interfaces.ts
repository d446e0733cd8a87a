/** An entry of `os.networkInterfaces()`. */
export const ipv4 = (cidr, mac = '3c:22:fb:01:02:03') => [
  { family: 'IPv4', address: cidr.split('/')[0], cidr, mac, internal: cidr.startsWith('127.') },
]

export const NO_MAC = '00:00:00:00:00:00'

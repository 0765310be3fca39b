version: 1
name: staging
bootstrap: [k1.test, "[::1]:9094"]
ssh: {user: drill, key: keys/drill, sudo_password_env: DRILL_SUDO}
start: systemctl start kafka
nodes:
  - {id: 1, zone: a, instance: i-0123456789abcdef0, ssh: {host: k1.test, port: 2201}}
  - {id: 100, controller: c1.test}

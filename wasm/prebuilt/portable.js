export default function(){for(var t2,_=new Uint8Array(123),a2=25;a2>=0;--a2)_[48+a2]=52+a2,_[65+a2]=a2,_[97+a2]=26+a2;_[43]=62,_[47]=63;function m2(K,O,v){for(var q,
A,C=0,X=O,$=v.length,M2=O+($*3>>2)-(v[$-2]=="=")-(v[$-1]=="=");C<$;C+=4)q=_[v.charCodeAt(C+1)],A=_[v.charCodeAt(C+2)],K[X++]=_[v.charCodeAt(C)]<<2|q>>4,X<M2&&(K[X++]=
q<<4|A>>2),X<M2&&(K[X++]=A<<6|_[v.charCodeAt(C+3)]);return K}function o0(K){m2(t2,1024,"FnNsaWNlIGluZGV4IHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAACBpbmRleCBvdXQgb2Yg\
Ym91bmRzOiB0aGUgbGVuIGlzIMASIGJ1dCB0aGUgaW5kZXggaXMgwAAScmFuZ2Ugc3RhcnQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAQcmFuZ2UgZW5kIGluZGV4IMAiIG91\
dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAY29yZS9zcmMveG1zcy92ZXJpZnkucnMAY29yZS9zcmMvbG1zL3ZlcmlmeS5ycwBjb3JlL3NyYy9zcGhpbmNzL3ZlcmlmeS5ycwBjb3JlL3NyYy92ZXJp\
ZnkucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9zbGljZS9pbmRleC5ycwBjb3JlL3NyYy9zcGhpbmNzL2RpZ2VzdC5ycwBjb3JlL3Ny\
Yy9zcGhpbmNzL2ZvcnMucnMAY29yZS9zcmMvb3RzL2NoYWlucy5ycwBjb3JlL3NyYy94bXNzL3BhcmFtcy5ycwBjb3JlL3NyYy9zcGhpbmNzL3BhcmFtcy5ycwBjb3JlL3NyYy9sYW5lcy5ycwBjb3JlL3NyYy9o\
YXNoL2Z1bmN0aW9uLnJzAGNvcmUvc3JjL2hhc2gva2VjY2FrLnJzAGNvcmUvc3JjL3RyZWUvcGF0aC5ycwBjb3JlL3NyYy94bXNzL2hhc2hpbmcucnMAY29yZS9zcmMvbG1zL2hhc2hpbmcucnMAY29yZS9zcmMv\
c3BoaW5jcy9oYXNoaW5nLnJzAGNvcmUvc3JjL290cy9lbmNvZGluZy5ycwBjb3JlL3NyYy9oYXNoL3dvcmQucnMAY29yZS9zcmMvaGFzaC9tb2QucnMAY29yZS9zcmMvdHJlZS9tb2QucnMAY29yZS9zcmMvaGFz\
aC9zaGEyL21vZC5ycwBjb3JlL3NyYy9zcGhpbmNzL3dvdHNfYy5ycwB2ZXJpZmllci9zcmMvbGliLnJzAAAvBwAAEwAAADYAAAAxAAAALwcAABMAAABbAAAAHAAAAC8HAAATAAAAWwAAAEAAAAAvBwAAEwAAAEQA\
AAAyAAAALwcAABMAAABEAAAASwAAAC8HAAATAAAAaQAAABkAAABjYWxsZWQgYE9wdGlvbjo6dW53cmFwKClgIG9uIGEgYE5vbmVgIHZhbHVlYXR0ZW1wdCB0byBkaXZpZGUgYnkgemVyb2F0dGVtcHQgdG8gY2Fs\
Y3VsYXRlIHRoZSByZW1haW5kZXIgd2l0aCBhIGRpdmlzb3Igb2YgemVybwAAACwFAABPAAAA/AMAADMAAAAsBQAATwAAAAcEAAA3AAAAgYEAAOcEAAAWAAAAdwAAADQAAADnBAAAFgAAAA8AAAASAAAA5wQAABYA\
AAAPAAAAGAAAAOcEAAAWAAAANQAAABIAAADnBAAAFgAAADUAAAAXAAAA5wQAABYAAAAkAAAAKwAAAOcEAAAWAAAAQgAAADcAAADnBAAAFgAAAEIAAABNAAAA5wQAABYAAABCAAAAUgAAAOcEAAAWAAAAKgAAADQA\
AADnBAAAFgAAACsAAAAlAAAA5wQAABYAAAA7AAAALAAAAOcEAAAWAAAAOwAAAD8AAADnBAAAFgAAADwAAAAZAAAA5wQAABYAAAA8AAAAHgAAAAAAAACwFgAAEAAAAAIAAAADAAAABAAAAAUAAAAGAAAABwAAAOcE\
AAAWAAAAiAAAAE4AAADnBAAAFgAAAIgAAABeAAAA5wQAABYAAACLAAAAKwAAALAFAAAWAAAAYQAAABs="),m2(t2,2480,"sAUAABYAAABqAAAAMgAAALAFAAAWAAAAagAAAEEAAACwBQAAFgAAAHkAAAAuAAAAs\
AUAABYAAAB5AAAAPQAAALAFAAAWAAAAJQAAACQAAACwBQAAFgAAAEEAAAAeAAAAsAUAABYAAABCAAAADQAAALAFAAAWAAAAPQAAACIAAACwBQAAFgAAAD4AAAArAAAAsAUAABYAAABMAAAAHgAAAKEGAAAYAAAAO\
AAAAB4AAAChBgAAGAAAADgAAAA6AAAAoQYAABgAAAA4AAAALQAAAKEGAAAYAAAAKQAAACIAAAChBgAAGAAAABYAAAAoAAAA2J4FwV2du8sH1Xw2KimaYhfdcDBaAVmROVkO99jsLxUxC8D/ZyYzZxEVWGiHSrSOp\
4/5ZA0uDNukT/q+HUi1R6JNVBnINz2M1tTciWaZ4XOCnP8yrrf6Hc+fL1gU1Z1nqE3Ue2krbQ9CicQEc2/jd8g2HWqohZ0/oZLWka3mEhEs9yv8lCExIsJkTMijX1WfUbFTb2u4kyO96kBZGXc4luP/jqjiPiiWk\
jmGUyUeXr6quIUs/JkBK6IsxYHcLbcOCMm882fmCWo7p8qEha5nuyv4lP5y82488TYdXzr1T6XRguatf1IOUR9sPiuMaAWba71B+6vZgx95IX4TGc3gW2fmCWqFrme7cvNuPDr1T6V/Ug5RjGgFm6vZgx8ZzeBb2\
J4FwQfVfDYX3XAwOVkO9zELwP8RFVhop4/5ZKRP+r76BgAAGQAAAD8AAAAoAAAA+gYAABkAAABoAAAADQAAAPoGAAAZAAAAaAAAACkAAAAirijXmC+KQs1l7yORRDdxLztN7M/7wLW824mBpdu16Ti1SPNbwlY5G\
dAFtvER8VmbTxmvpII/khiBbdrVXhyrQgIDo5iqB9i+b3BFAVuDEoyy5E6+hTEk4rT/1cN9DFVviXvydF2+crGWFjv+sd6ANRLHJacG3JuUJmnPdPGbwdJK8Z7BaZvk4yVPOIZHvu+11YyLxp3BD2WcrHfMoQwkd\
QIrWW8s6S2D5KZuqoR0StT7Qb3cqbBctVMRg9qI+Xar32buUlE+mBAytC1txjGoPyH7mMgnA7DkDu++x39Zv8KPqD3zC+DGJacKk0eRp9VvggPgUWPKBnBuDgpnKSkU/C/SRoUKtycmySZcOCEbLu0qxFr8bSxN3\
7OVnRMNOFPeY6+LVHMKZaiydzy7Cmp25q7tRy7JwoE7NYIUhSxykmQD8Uyh6L+iATBCvEtmGqiRl/jQcItLwjC+VAajUWzHGFLv1hnoktEQqWVVJAaZ1iogcVeFNQ70uNG7MnCgahDI0NK4FsGkGVOrQVEIbDcem\
euO30x3SCeoSJvhtbywNGNaycWzDBw5y4pB40qq2E5z42N3T8qcW6O4stbzby5o/LLvXe6Cj3RgLxdDb2OleHKr8KEUeMiE7DlkGggCx4woHmMj+v++kOm9gt7rbFCkFXnGsvej+b4rU3Lj8nhxxpxhJurOPifKB\
8LAIce4htEe6+DN1n3a6njRbu5/T331um8Xcqpn8AammMiixX1jCq4N+b4EmD8RG0ccEzULcRuEfQQj9XfbKJMkx0B7q8oyvL7JFQq+njxMDRCcxGcdQ7ZCPsu+1MVMKn5l/Jwpf1ns+tY6q2/LXxdYR0qMGURsm\
C+KQpFEN3HP+8C1pdu16VvCVjnxEfFZpII/ktVeHKuYqgfYAVuDEr6FMSTDfQxVdF2+cv6x3oCnBtybdPGbwcFpm+SGR77vxp3BD8yhDCRvLOktqoR0StypsFzaiPl2UlE+mG3GMajIJwOwx39Zv/ML4MZHkafVU\
WPKBmcpKRSFCrcnOCEbLvxtLE0TDThTVHMKZbsKanYuycKBhSxykqHov6JLZhqocItLwqNRbMcZ6JLRJAaZ1oU1DvRwoGoQFsGkGQhsNx5Md0gntbywNLMMHDlKqthOT8qcW/NvLmjugo90b2OleBR4yIQIAseM+\
v++kOtsUKT3o/m+8nhxxtAGAAAUAAAAGAEAAB8AAADQBgAAFAAAADoBAAAaAAAAAgAAANAGAAAUAAAARQEAABMAAADQBgAAFAAAAEkBAAANAAAA0AYAABQAAABAAQAADQAAANAGAAAUAAAAagEAACAAAADQBgAAF\
AAAAIQAAAAkAAAA0AYAABQAAACEAAAAPgAAANAGAAAUAAAA1gAAABQAAADQBgAAFAAAANsAAAAhAAAA0AYAABQAAACrAAAAKQAAANAGAAAUAAAAqwAAAEMAAAAmBgAAFwAAAFIAAAAhAAAAJgYAABcAAABbAAAAJ\
wAAAAAAAAABAAAAAAAAAIKAAAAAAAAAioAAAAAAAIAAgACAAAAAgIuAAAAAAAAAAQAAgAAAAACBgACAAAAAgAmAAAAAAACAigAAAAAAAACIAAAAAAAAAAmAAIAAAAAACgAAgAAAAACLgACAAAAAAIsAAAAAAACAi\
YAAAAAAAIADgAAAAAAAgAKAAAAAAACAgAAAAAAAAIAKgAAAAAAAAAoAAIAAAACAgYAAgAAAAICAgAAAAAAAgAEAAIAAAAAACIAAgAAAAIAMBgAAGQAAAD8AAAAJ"),m2(t2,4944,"5QYAABQAAAAdAAAAMQAAAO\
UGAAAUAAAANgAAABcAAAAAAAAAAQAAAAIAAAADAAAA5QYAABQAAAAwAAAAMwAAAOUGAAAUAAAAMAAAAE8AAADlBgAAFAAAACUAAAAwAAAA5QYAABQAAAAlAAAAUAAAAD4GAAAVAAAAXgAAACgAAAA+BgAAFQAAAB\
kAAAAuAAAAPgYAABUAAAAhAAAAJQAAAD4GAAAVAAAAHQAAACwAAAA+BgAAFQAAAB0AAAA2AAAAPgYAABUAAABLAAAAIAAAAD4GAAAVAAAAPQAAADMAAAA+BgAAFQAAAEAAAAAwAAAAxwUAABcAAAA/AAAACQAAAA\
oBEAEUARQCFAQoAigEKAg8AzwGPAwAASAAA0ABCyABDEAAARgCDCACDBgAzwQAABcAAAASAAAAFAAAAM8EAAAXAAAAFQAAABIAAADPBAAAFwAAABUAAAAXAAAAzwQAABcAAAAWAAAAFAAAAM8EAAAXAAAAIwAAAC\
MAAADPBAAAFwAAACcAAAArAAAAzwQAABcAAAAsAAAAMwAAAAAAAAAgRAAAEAAAAAgAAAAJAAAACgAAAAsAAAAMAAAADQAAAM8EAAAXAAAANgAAADEAAADPBAAAFwAAADgAAAAdAAAAzwQAABcAAAA4AAAASgAAAM\
8EAAAXAAAAOQAAACcAAADPBAAAFwAAADoAAAAxAAAAzwQAABcAAAA/AAAARgAAAM8EAAAXAAAAPwAAAEsAAABUBgAAGAAAACAAAAAFAAAAVAYAABgAAABMAAAAYAAAAFQGAAAYAAAAVAAAADAAAABUBgAAGAAAAF\
0AAAAhAAAAVAYAABgAAABdAAAAPwAAAPoFAAARAAAAYwAAABgAAAAZBQAAEgAAACMAAAATAAAAGQUAABIAAAAjAAAAMQAAABkFAAASAAAAKAAAABQAAACXBQAAGAAAABcAAAAoAAAAlwUAABgAAAAsAAAAXQAAAJ\
cFAAAYAAAAGwAAAEAAAAAAAAAAMEQAABAAAAAOAAAADwAAABAAAAARAAAAEgAAAAEAAACXBQAAGAAAACcAAAAsAAAAlwUAABgAAAAnAAAAQgAAAJcFAAAYAAAAIAAAACIAAACXBQAAGAAAACAAAABBAAAAlwUAAB\
gAAAAiAAAAGgAAAHwFAAAaAAAASwAAABsAAAB8BQAAGgAAAGAAAAAYAAAAfAUAABoAAABgAAAAQAAAAHwFAAAaAAAAUQAAAC4AAAB8BQAAGgAAAFEAAABBAAAAfAUAABoAAABDAAAANQAAAN8FAAAaAAAAeAAAAB\
YAAAAJBwwOAxYGIQkHDhEDFgghCAgOFgQRCSMGCw0JEgcDFQkTCAQGCw8NDAcDFQkeDQQGCw4TEwYEEAoiCgT+BAAAGgAAAEQAAAAjAAAA/gQAABoAAABEAAAALAAAAP4EAAAaAAAARAAAAEUAAAD+BAAAGgAAAE\
UAAAAgAAAA/gQAABoAAABHAAAAGwAAAP4EAAAaAAAAHQAAACoAAAD+BAAAGgAAAB8AAAAhAAAA/gQAABoAAABSAAAAKgAAAP4EAAAaAAAAaAAAAEYAAAD+BAAAGgAAAGgAAABLAAAA/gQAABoAAAA0AAAAPAAAAP\
4EAAAaAAAANQAAACgAAAD+BAAAGgAAADYAAAA1AAAAFAcAABoAAAAbAAAANAAAABQHAAAaAAAAHQAAAB0AAAAUBwAAGgAAACAAAAAfAAAAFAcAABoAAAAOAAAAOAAAAIUGAAAbAAAAYwAAAFEAAACFBgAAGwAAAF\
cAAAAfAAAAhQYAABsAAAB2AAAAMwAAAIUGAAAbAAAAdgAAADAAAABkZXN0IGlzIG91dCBvZiBib3VuZHNtaWQgPiBsZW4AALoGAAAVAAAAiAAAAAkAAAC6BgAAFQAAAIkAAAAJAAAAgIAAAICAAACAgAAAgIAAAI\
KCAACCggAAgoIAAIKCAABtBgAAFwAAAD0AAAAzAAAAg4MAAIODAACDgwAAg4MAAAEAAAABAAAAAQAAAAEAAAACAAAAAgAAAAIAAAACAAAAhQYAABsAAADJAAAAIw==")}function d(K,O,v){if(K=K>>>0,v=
v>>>0,K+v>t2.length)throw"trap: invalid memory.fill";t2.fill(O,K,K+v)}function J(K,O,v){t2.copyWithin(K,O,O+v)}function o(){throw new Error("abort")}function w0(K){
var O=new ArrayBuffer(458752),v=new Int8Array(O),q=new Int16Array(O),A=new Int32Array(O),C=new Uint8Array(O),X=new Uint16Array(O),$=new Uint32Array(O),M2=new Float32Array(
O),J0=new Float64Array(O),F=Math.imul,j0=Math.fround,W0=Math.abs,Y2=Math.clz32,R0=Math.min,P0=Math.max,V0=Math.floor,H0=Math.ceil,X0=Math.trunc,O0=Math.sqrt,u=409856,
W2=0;function B0(i,k){i=i|0,k=k|0;var f=0,r=0,e=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0,G=0,y=0,E=0,s=0,m=0,M=0,Y=0,D=0,I=0,Z=0,L=0,U=0,N=0,z=0,j=0,W=0,R=0;
f=u-29856|0,u=f;A:{i:{e:{r:{a:{b:{f:{g:{h:{l:{Q:{Y:{w:{if(i>>>0<4097){if(k>>>0<131073){a=2;y:{E:{C:{s:{G:{m:{t:{B:switch(r=C[6496],r|0){case 0:case 1:break B;case 2:case 3:
break t;case 4:break w;default:break l}if(a=f+32|0,R2(a,r,i),!A[f+32>>2])break y;if(g=A[f+52>>2],!g)break E;for(e=A[f+36>>2],B=A[f+40>>2],c=A[f+44>>2],r=A[f+48>>
2],b=A[f+56>>2],d(f+288|0,0,17136),A[f+17424>>2]=e,A[f+17428>>2]=B,A[f+17432>>2]=c,A[f+17436>>2]=r,A[f+17440>>2]=g,A[f+17444>>2]=b,A[f+17448>>2]=c,A[f+17452>>2]=
16,e=(c<<1)+3|0,A[f+17456>>2]=e,d(a,0,256),A[f+17564>>2]=0,A[f+17568>>2]=0,A[f+17556>>2]=0,A[f+17560>>2]=0,A[f+17552>>2]=1,J(f+23520|0,6848,64),w=(r>>>0)/(g>>>0)|
0,h=F(c,w+e|0),M=F(e,c),y=F(c,w),B=w&63,E=-1<<w^-1,n=(g|0)==1?4:(r>>>3|0)+((r&7)!=0)|0,l=k-n|0,s=c+72388|0,Q=c+4|0,m=i-Q|0,Y=n+76480|0,a=0;;){if(k>>>0<n>>>0&&o(),
t=0,e=0,r=0,n)for(;r=r<<8|e>>>24,e=C[t+76480|0]|e<<8,t=t+1|0,(n|0)!=(t|0););if(t=c+F(a,h)|0,t>>>0>l>>>0)break C;if(b=l-t|0,b>>>0<h>>>0)break s;if(h>>>0<M>>>0)break G;
if(i>>>0<Q>>>0)break m;if(A[f+17552>>2]=s,A[f+17556>>2]=m,b=r,D=e,G=F(a,w)&63,e=G&31,(G&63)>>>0>=32?(r=0,G=b>>>e|0):(r=b>>>e|0,G=((1<<e)-1&b)<<32-e|D>>>e),e=r,D=
G,b=B&31,(B&63)>>>0>=32?(r=0,e=e>>>b|0):(r=e>>>b|0,e=((1<<b)-1&e)<<32-b|D>>>b),A[f+17560>>2]=e,A[f+17564>>2]=r,A[f+17568>>2]=a,r=t+Y|0,A[f+17824>>2]=r,A[f+17828>>
2]=M,A[f+17832>>2]=r+M,A[f+17836>>2]=y,A[f+17840>>2]=G&E,A[f+17844>>2]=0,D2(f+32|0,5356,f+17552|0,f+17824|0,f+23520|0),a=a+1|0,(g|0)==(a|0))break}break Y}for(P2(
f+32|0,r,i,k),G=A[f+32>>2],a=A[f+36>>2],k=A[f+40>>2],b=A[f+44>>2],t=A[f+48>>2],A[f+29228>>2]=0,A[f+29232>>2]=0,A[f+29220>>2]=0,A[f+29224>>2]=0,A[f+29216>>2]=1,A[f+
29472>>2]=1,A[f+29476>>2]=0,A[f+29480>>2]=1,A[f+29484>>2]=0,A[f+29488>>2]=0,A[f+29492>>2]=0,d(f+17552|0,0,64),d(f+17824|0,0,312),m=f+5816|0,Y=f- -64|0,D=f+17880|
0,B=k,c=a;;){t:{if(B>>>0>3){for(i=0,e=0,r=0;r=r<<8|e>>>24,e=C[i+c|0]|e<<8,i=i+1|0,(i|0)!=4;);break t}break f}w=e;t:{B:{if(B>>>0>=4){if(i=B-4|0,i>>>0<=3)break B;
for(i=c+4|0,n=0,e=0,r=0;r=r<<8|e>>>24,e=C[i+n|0]|e<<8,n=n+1|0,(n|0)!=4;);break t}u=u-16|0;k:{if(i=B>>>0>=4,i){if(i)break k;o()}o()}o()}u=u-16|0,i>>>0<4&&o(),o()}
g=e;t:{B:{if(k>>>0>7){if(i=k-8|0,i>>>0<=15)break B;i=a+8|0;break t}u=u-16|0;k:{if(i=k>>>0>=8,i){if(i)break k;o()}o()}o()}u=u-16|0,i>>>0<16&&o(),o()}h=i;t:{if(k>>>
0>3){for(i=0,e=0,r=0;r=r<<8|e>>>24,e=C[i+a|0]|e<<8,i=i+1|0,(i|0)!=4;);break t}break b}i=e;t:{if(k>>>0>=4){if(r=k-4|0,r>>>0<=3)break r;for(l=a+4|0,n=0,e=0,r=0;r=
r<<8|e>>>24,e=C[n+l|0]|e<<8,n=n+1|0,(n|0)!=4;);break t}break a}if(n=(e<<1)+14&8,M=n^40,M>>>0>t>>>0){u=u-16|0;t:{if(i=t>>>0>=M>>>0,i){if(i)break t;o()}o()}o()}s2(
f+32|0,e);t:{B:{k:{c:{n:{u:{M:{D:{F:{I:{if(r=t-M|0,y=F(A[f+32>>2],A[f+40>>2]),r>>>0>=y>>>0){if(r=r-y|0,r>>>0<=3)break I;if(E=F(F((i>>>0)%5|0,5)+5|0,32-n|0),i=r-
4|0,E>>>0>i>>>0)break F;Z:{if(t>>>0>3){for(i=0,e=0,r=0;r=r<<8|e>>>24,e=C[i+b|0]|e<<8,i=i+1|0,(i|0)!=4;);break Z}break e}if(A[f+29216>>2]=h,A[f+29220>>2]=16,k>>>
0<=23)break D;if(l=32-((g<<1)+14&8)|0,i=k-24|0,l>>>0>i>>>0)break M;h=e,J(f+17552|0,6848,64),G=G-1|0;Z:{if(!G){i=a,r=b;break Z}o:{if(k>>>0>3){for(i=0,e=0,r=0;r=r<<
8|e>>>24,e=C[i+a|0]|e<<8,i=i+1|0,(i|0)!=4;);break o}break b}i=e,s=f+32|0,B=s;o:{if(c=k,c>>>0>=4){if(k=c-4|0,k>>>0<=3)break b;for(k=a+4|0,n=0,e=0,r=0;r=r<<8|e>>>
24,e=C[k+n|0]|e<<8,n=n+1|0,(n|0)!=4;);break o}u=u-16|0;v:{if(i=c>>>0>=4,i){if(i)break v;o()}o()}o()}if(s2(B,e),k=(F(F((i>>>0)%5|0,5)+6|0,32-((e<<1)+14&8)|0)+F(A[f+
32>>2],A[f+40>>2])|0)+12|0,k>>>0>t>>>0)break u;i=k+b|0;o:{if(B=t-k|0,B>>>0>3){for(n=0,e=0,r=0;r=r<<8|e>>>24,e=C[i+n|0]|e<<8,n=n+1|0,(n|0)!=4;);break o}break f}o:{
if(k=B,k>>>0>=4){if(r=k-4|0,r>>>0<=3)break r;for(Q=i+4|0,n=0,e=0,r=0;r=r<<8|e>>>24,e=C[n+Q|0]|e<<8,n=n+1|0,(n|0)!=4;);break o}break a}if(Q=(e<<1)+14&8^56,Q>>>0>
k>>>0)break n;o:{if(k>>>0>3){for(n=0,e=0,r=0;r=r<<8|e>>>24,e=C[i+n|0]|e<<8,n=n+1|0,(n|0)!=4;);break o}break b}o:{if(k>>>0>=4){if(r=k-4|0,r>>>0<=3)break r;for(L=
i+4|0,n=0,e=0,r=0;r=r<<8|e>>>24,e=C[n+L|0]|e<<8,n=n+1|0,(n|0)!=4;);break o}break a}if(e=(e<<1)+14&8^56,e>>>0>k>>>0)break c;o:{v:{if(c>>>0>7){if(r=c-8|0,r>>>0<=15)
break v;n=a+8|0;break o}u=u-16|0;L:{if(i=c>>>0>=8,i){if(i)break L;o()}o()}o()}u=u-16|0,r>>>0<16&&o(),o()}if(r=t-8|0,r>>>0<l>>>0)break k;r=f+17824|0,A[r>>2]=g>>>
0>8?12:1,A[r+4>>2]=32-((g<<1)+14&8),A[r+8>>2]=0,A[r+12>>2]=0;o:{v:{if(c=A[r+8>>2],c>>>0<257){if(t=256-c|0,t>>>0<16)break v;J((r+c|0)+56|0,n,16),A[r+8>>2]=c+16;break o}
break i}u=u-16|0,t>>>0<16&&o(),o()}o:{if(c=A[r+8>>2],c>>>0<257){if(t=256-c|0,t>>>0<4)break e;t=(r+c|0)+56|0,n=C[b|0]|C[b+1|0]<<8|(C[b+2|0]<<16|C[b+3|0]<<24),v[t|
0]=n,v[t+1|0]=n>>>8,v[t+2|0]=n>>>16,v[t+3|0]=n>>>24,A[r+8>>2]=c+4;break o}break i}o:{v:{if(c=A[r+8>>2],c>>>0<257){if(t=256-c|0,t>>>0<2)break v;t=(r+c|0)+56|0,n=
C[2116]|C[2117]<<8,v[t|0]=n,v[t+1|0]=n>>>8,A[r+8>>2]=c+2;break o}break i}u=u-16|0,t>>>0<2&&o(),o()}t=b+8|0;o:{v:{if(c=A[r+8>>2],c>>>0<257){if(n=256-c|0,n>>>0<l>>>
0)break v;l&&J((r+c|0)+56|0,t,l),A[r+8>>2]=c+l;break o}break i}u=u-16|0,n>>>0<l>>>0&&o(),o()}o:{v:{if(c=A[r+8>>2],c>>>0<257){if(t=256-c|0,t>>>0<e>>>0)break v;e&&
J((r+c|0)+56|0,i,e),A[r+8>>2]=e+c;break o}break i}u=u-16|0,e>>>0>t>>>0&&o(),o()}if(r=A[f+17824>>2],d(Y,0,5664),A2(s,r),c=f+23520|0,J(c,s,5696),A[f+23524>>2]=1,r=
A[f+17832>>2],r>>>0>=257)break B;t=k-Q|0,i2(c,D,r),n=f+17552|0,r=u-512|0,u=r,d(r,0,512),e=l+7>>>2&65534,e>>>0>=33&&(u=u-16|0,e>>>0>32&&o(),o()),V(c,r,e),e2(r,e,
0,n,l),u=r+512|0,c=i,r=Q+i|0}e=a+24|0,a=b+M|0,A[f+29472>>2]=a,A[f+29476>>2]=y,A[f+29480>>2]=(a+y|0)+4,A[f+29484>>2]=E,A[f+29488>>2]=h,a=0,A[f+29492>>2]=0,s2(m,g),
b=f+32|0,d(b,0,5776),A[f+5808>>2]=w,A[f+5812>>2]=g,D2(b,2360,f+29216|0,f+29472|0,f+17552|0),w=0;break t}o()}u=u-16|0;I:{if(i=r>>>0>=4,i){if(i)break I;o()}o()}o()}
u=u-16|0,i>>>0<E>>>0&&o(),o()}u=u-16|0;D:{if(i=k>>>0>=24,i){if(i)break D;o()}o()}o()}u=u-16|0,i>>>0<l>>>0&&o(),o()}u=u-16|0;u:{if(i=k>>>0<=t>>>0,i){if(i)break u;
o()}o()}o()}u=u-16|0;n:{if(i=k>>>0>=Q>>>0,i){if(i)break n;o()}o()}o()}u=u-16|0,k>>>0<e>>>0&&o(),o()}u=u-16|0,r>>>0<l>>>0&&o(),o()}u=u-16|0,r>>>0>256&&o(),o()}for(;w=
C[e+a|0]^C[(f+17552|0)+a|0]|w,a=a+1|0,(l|0)!=(a|0););if(!(!(w&255)&&(b=r,a=i,G)))break}a=!(w&255);break l}u=u-16|0;m:{if(i=i>>>0>=Q>>>0,i){if(i)break m;o()}o()}
o()}o()}u=u-16|0,b>>>0<h>>>0&&o(),o()}u=u-16|0;C:{if(i=t>>>0<=l>>>0,i){if(i)break C;o()}o()}o()}o()}o()}u=u-16|0,k>>>0>131072&&o(),o()}u=u-16|0,i>>>0>4096&&o(),
o()}b=C[6497];w:{if(b>>>0>=3){v[f+23562|0]=2;break w}if(r=C[6498],r>>>0>=3){v[f+23562|0]=2;break w}if(a=C[6501],e=C[6500],c=(a+(e>>>2|0)|0)-4|0,!(!(c>>>0>5|e&7)&
a>>>0<2)){v[f+23562|0]=2;break w}a=C[6499],B=(c<<2)+5924|0,g=C[B|0],w=C[B+1|0],h=C[B+2|0],B=C[B+3|0],v[f+72|0]=b,v[f+73|0]=r,v[f+74|0]=(a|0)!=0,A[f+32>>2]=e,A[f+
36>>2]=16,t=e<<1|3,A[f+40>>2]=t,A[f+44>>2]=g,A[f+48>>2]=w,A[f+52>>2]=h,A[f+56>>2]=B,A[f+60>>2]=0,A[f+64>>2]=0,A[f+68>>2]=0;y:switch(b|0){case 0:if(!(!a&(r|0)!=2)){
v[f+23562|0]=2;break w}A[f+23520>>2]=e,A[f+23524>>2]=16,A[f+23528>>2]=t,A[f+23532>>2]=g,A[f+23536>>2]=w,A[f+23540>>2]=h,A[f+23544>>2]=B,A[f+23548>>2]=0,A[f+23552>>
2]=0,v[f+23553|0]=0,v[f+23554|0]=0,v[f+23555|0]=0,v[f+23556|0]=0,v[f+23557|0]=0,v[f+23558|0]=0,v[f+23559|0]=0,v[f+23560|0]=0,v[f+23561|0]=r,v[f+23562|0]=0;break w;case 1:
J(f+23520|0,f+32|0,44);break w;default:break y}if(!(!(r|a)|(r|0)==1)){v[f+23562|0]=2;break w}V2(f+23520|0,f+32|0,F(c,6)+5948|0)}w:{y:{E:{C:{s:{G:{m:{t:{B:{if(C[f+
23562|0]!=2){if(h=A[f+23520>>2],r=A[f+23524>>2],Y=A[f+23528>>2],M=A[f+23532>>2],L=A[f+23536>>2],U=A[f+23540>>2],I=A[f+23544>>2],e=A[f+23552>>2],A[f+16>>2]=A[f+23548>>
2],A[f+20>>2]=e,A[f+24>>2]=A[f+23556>>2],D=C[f+23560|0],q[f+12>>1]=C[f+23561|0]|C[f+23562|0]<<8,v[f+14|0]=C[f+23563|0],A[f+17424>>2]=h,A[f+17428>>2]=r,A[f+17432>>
2]=Y,A[f+17436>>2]=M,A[f+17440>>2]=L,A[f+17444>>2]=U,A[f+17448>>2]=I,r=A[f+20>>2],A[f+17452>>2]=A[f+16>>2],A[f+17456>>2]=r,A[f+17460>>2]=A[f+24>>2],v[f+17464|0]=
D,r=X[f+12>>1],v[f+17465|0]=r,v[f+17466|0]=r>>>8,v[f+17467|0]=C[f+14|0],a=0,A[f+17468>>2]=0,d(f+32|0,0,17392),d(f+17488|0,0,64),B=A[f+17424>>2],B>>>0>k>>>0&&(u=
u-16|0,k>>>0<B>>>0&&o(),o()),e=A[f+17436>>2],w=A[f+17440>>2],l=A[f+17444>>2],n=A[f+17448>>2],y=C[f+17465|0],g=A[f+17452>>2],c=g+7>>>3|0,Q=C[f+17464|0],r=(Q|0)==
2,t=r?c:0,!r)break t;for(;;){if((a|0)==(t|0))break t;if((a|0)==65536)break B;if(r=a+1|0,b=0,a>>>0<c>>>0&&(b=g+(r-c<<3)|0,b=-1<<(b>>>0>=8?8:b)^-1),G=C[a+6848|0],
a=r,!!(b&G))break}break m}o()}u=u-16|0,o()}g=F(n,l)+7|0,w=F(e,w-1|0),G=w+7|0,d(f+29472|0,0,128);t:{if(y){b=6848,a=65536;break t}d(f+23552|0,0,5664),a=f+23520|0,
b=(B|0)==16,A2(a,b?1:3),r=f+17824|0,J(r,a,5696),A[f+17828>>2]=1,i2(r,76480,B);B:{k:{if(i>>>0>=B>>>0){if(i2(r,72384,B),a=r,r=b?32:64,i2(a,6848,r),a=0,c=t+(g>>>3|
0)+(G>>>3)+(e+7>>>3)|0,y=b?5:6,E=(c>>>y|0)+((c&r-1)!=0)|0,E)for(;;){if(A[f+29216>>2]=a,A[f+29220>>2]=a,A[f+29224>>2]=a,A[f+29228>>2]=a,s=f+17824|0,T(s,f+29216|0,
4),b=a<<y,b>>>0>=129)break k;if(c=128-b|0,c>>>0<r>>>0)break B;if(m=b+(f+29472|0)|0,b=u-512|0,u=b,d(b,0,512),c=r+7>>>2&65534,c>>>0>=33&&(u=u-16|0,c>>>0>32&&o(),o()),
V(s,b,c),e2(b,c,0,m,r),u=b+512|0,a=a+1|0,(E|0)==(a|0))break}b=f+29472|0,a=128;break t}break A}u=u-16|0;k:{if(i=b>>>0<=128,i){if(i)break k;o()}o()}o()}u=u-16|0,r>>>
0>c>>>0&&o(),o()}r=G+(g+(t<<3)&-8)&-8,g=H2(b,a,r-w|0,w),c=W2,r=H2(b,a,((r+e|0)+7&-8)-e|0,e),e=f+17824|0,d(e,0,256);t:{B:{k:{c:{n:{u:{M:{D:{F:{I:{if(a>>>0>=t>>>0){
if(n>>>0>=65)break I;if(w=0,F2(b+t|0,a-t|0,l,(Q|0)!=0,e,n),n)for(b=e+(n<<2)|0,t=l&31,a=e;A[a>>2]=A[a>>2]+(w<<t),w=w+1|0,a=a+4|0,(b|0)!=(a|0););if(J(f+17552|0,f+
17824|0,256),A[f+17808>>2]=g,A[f+17812>>2]=c,A[f+17816>>2]=r,A[f+17820>>2]=0,i>>>0<B>>>0)break A;if(A[f+23520>>2]=72384,A[f+23524>>2]=B,A[f+23528>>2]=g,A[f+23532>>
2]=c,A[f+23536>>2]=0,a=f+23520|0,X2(f+32|0,a,1),e=B+((Q|0)==2?4:0)|0,e>>>0>k>>>0)break F;if(t=A[f+17424>>2],Q=A[f+17448>>2],B=A[f+17444>>2],d(a,0,2048),d(f+29216|
0,0,256),d(f+29472|0,0,256),n=t>>>2|0,t>>>0>=68)break D;for(G=k-e|0,N=e+76480|0,l=F(t,B+1|0),A[f+17468>>2]=1,a=r,A[f+17472>>2]=r,w=0;r=(f+29728|0)+(w<<3)|0,A[r>>
2]=N,A[r+4>>2]=G,w=w+1|0,(w|0)!=4;);if(Q)for(e=f+29808|0,y=f+29824|0,z=F(t,B),j=t&124,E=Q-1|0,B=0;;){if((B|0)==64)break M;for(W=E>>>0>=3?3:E,r=(f+17552|0)+(B<<2)|
0,b=A[r+12>>2],A[f+29768>>2]=A[r+8>>2],A[f+29772>>2]=b,b=A[r+4>>2],A[f+29760>>2]=A[r>>2],A[f+29764>>2]=b,w=0,A[f+29776>>2]=0,b=Q+(B^-1)|0,s=(b>>>0>=3?3:b)+1|0,A[f+
29780>>2]=s,b=f+29728|0,R=b+(s<<3)|0;;){if(m=F(l,w+B|0),m>>>0>G>>>0)break u;if(Z=G-m|0,Z>>>0<l>>>0)break n;if(Z=f+29216|0,m=m+N|0,r2(Z,n,w,m,l),t>>>0>l>>>0)break c;
if(w=w+1|0,A[b>>2]=t+m,A[b+4>>2]=z,b=b+8|0,(R|0)==(b|0))break}for(A[f+29840>>2]=3,A[f+29792>>2]=a,A[f+29796>>2]=a,A[f+29800>>2]=a,A[f+29804>>2]=a,A[e>>2]=0,A[e+
4>>2]=0,A[e+8>>2]=0,A[e+12>>2]=0,b=A[r+4>>2],A[y>>2]=A[r>>2],A[y+4>>2]=b,b=A[r+12>>2],A[y+8>>2]=A[r+8>>2],A[y+12>>2]=b,C[f+17466|0]==1&&(r=f+17824|0,d(r,0,512),
y2(f+32|0,$[f+17424>>2]<j>>>0,s,f+29792|0,r,n),g2(Z,n,r,32)),r=f+32|0,A[r+260>>2]=s,b=r+256|0,w=f+29792|0,u2(!C[r+17433|0],r+17344|0,b,w),T(b,w+32|0,2),P(b,f+29216|
0,n),w=b,b=f+29472|0,V(w,b,n),O2(r,1,f+29760|0,f+29728|0,s,b,n),w=0;;){if(r=F(t,w+B|0),r>>>0>=2049)break k;if(b=2048-r|0,b>>>0<t>>>0)break B;if(e2(f+29472|0,n,w,
r+(f+23520|0)|0,t),r=(w|0)!=(W|0),w=w+1|0,!r)break}if(E=E-4|0,B=B+4|0,!(Q>>>0>B>>>0))break}if(w=0,A[f+17468>>2]=0,A[f+17872>>2]=4,A[f+17824>>2]=a,A[f+17828>>2]=
a,A[f+17832>>2]=a,A[f+17836>>2]=a,r=f+17840|0,A[r>>2]=0,A[r+4>>2]=0,A[r+8>>2]=0,A[r+12>>2]=0,A[r+16>>2]=0,A[r+20>>2]=0,A[r+24>>2]=0,A[r+28>>2]=0,r=F(t,Q),r>>>0<
2049)break t;u=u-16|0,r>>>0>2048&&o(),o()}u=u-16|0;Z:{if(i=a>>>0>=t>>>0,i){if(i)break Z;o()}o()}o()}u=u-16|0,n>>>0>64&&o(),o()}u=u-16|0;F:{if(i=k>>>0>=e>>>0,i){
if(i)break F;o()}o()}o()}u=u-16|0,n>>>0>16&&o(),o()}o()}u=u-16|0;u:{if(i=G>>>0>=m>>>0,i){if(i)break u;o()}o()}o()}u=u-16|0,l>>>0>Z>>>0&&o(),o()}u=u-16|0;c:{if(i=
t>>>0<=l>>>0,i){if(i)break c;o()}o()}o()}u=u-16|0;k:{if(i=r>>>0<=2048,i){if(i)break k;o()}o()}o()}u=u-16|0,b>>>0<t>>>0&&o(),o()}for(e=r,r=f+29472|0,p2(f+32|0,1,
f+17824|0,f+23520|0,e,r,n),e2(r,n,0,f+17488|0,64),A[f+17836>>2]=0,A[f+17840>>2]=0,A[f+17828>>2]=0,A[f+17832>>2]=0,A[f+17824>>2]=1,B=M&63,s=-1<<M^-1,l=(D|0)==2?4:
0,m=(l+h|0)+F(h,F(U+1|0,I))|0,n=l+F(h,M+Y|0)|0,Q=F(h,Y),Y=n-Q|0,G=Y-l|0;;){t:{if((w|0)!=(L|0)){if(t=m+F(n,w)|0,t>>>0<=k>>>0)break t;u=u-16|0;B:{if(i=k>>>0>=t>>>
0,i){if(i)break B;o()}o()}o()}if(i>>>0<h>>>0)break G;if(i=i-h|0,i>>>0<h>>>0)break s;if(!h)break Q;for(i=h>>>0>=64?64:h,k=h+72384|0,a=0,w=0;w=C[k+a|0]^C[(f+17488|
0)+a|0]|w,a=a+1|0,(i|0)!=(a|0););if(a=0,!(w&255))break Q;break l}if(r=k-t|0,r>>>0<n>>>0)break C;if(n>>>0<Q>>>0)break E;if(l>>>0>Y>>>0)break y;if(i>>>0<h>>>0)break w;
if(b=g,r=F(M,w-1|0),e=r&31,(r&63)>>>0>=32?(r=0,y=c>>>e|0):(r=c>>>e|0,y=((1<<e)-1&c)<<32-e|b>>>e),e=r,E=y,b=B&31,(B&63)>>>0>=32?(r=0,e=e>>>b|0):(r=e>>>b|0,e=((1<<
b)-1&e)<<32-b|E>>>b),b=w?e:g,U=w?r:c,I=t+76480|0,E=I+Q|0,e=0,(D|0)==2)for(N=G+E|0,t=0,r=0;r=r<<8|e>>>24,e=C[t+N|0]|e<<8,t=t+1|0,(t|0)!=4;);if(A[f+17824>>2]=72384,
A[f+17828>>2]=h,A[f+17832>>2]=b,A[f+17836>>2]=U,A[f+17840>>2]=w,A[f+23520>>2]=I,A[f+23524>>2]=Q,A[f+23528>>2]=E,A[f+23532>>2]=G,A[f+23536>>2]=w?y&s:a,A[f+23540>>
2]=e,w=w+1|0,!D2(f+32|0,5696,f+17824|0,f+23520|0,f+17488|0))break}}a=2;break l}u=u-16|0;G:{if(i=i>>>0>=h>>>0,i){if(i)break G;o()}o()}o()}u=u-16|0,i>>>0<h>>>0&&o(),
o()}u=u-16|0,r>>>0<n>>>0&&o(),o()}o()}o()}u=u-16|0,i>>>0<h>>>0&&o(),o()}if(i>>>0<=3)break h;if(i=i-4|0,i>>>0<c>>>0)break g;if(!c)break Q;for(i=c>>>0>=64?64:c,a=
0,w=0;w=C[a+72388|0]^C[(f+23520|0)+a|0]|w,a=a+1|0,(i|0)!=(a|0););if(a=0,w&255)break l}a=1}return u=f+29856|0,a&1}u=u-16|0;h:{if(i=i>>>0>=4,i){if(i)break h;o()}o()}
o()}u=u-16|0,i>>>0<c>>>0&&o(),o()}u=u-16|0,B>>>0<4&&o(),o()}u=u-16|0,k>>>0<4&&o(),o()}u=u-16|0;a:{if(i=k>>>0>=4,i){if(i)break a;o()}o()}o()}u=u-16|0,r>>>0<4&&o(),
o()}u=u-16|0,t>>>0<4&&o(),o()}u=u-16|0;i:{if(i=c>>>0<=256,i){if(i)break i;o()}o()}o()}u=u-16|0,i>>>0<B>>>0&&o(),o()}function R2(i,k,f){var r=0,e=0,a=0,b=0,n=0,c=0,
t=0;A:{if(f>>>0<4)break A;for(;e=e<<8|a>>>24,a=C[r+72384|0]|a<<8,r=r+1|0,(r|0)!=4;);if(r=a-1|0,b=k&255,n=b?8:3,k=(r>>>0)/(n>>>0)|0,k>>>0>6||(e=f,f=F(k,3),c=C[f+
5224|0],(e|0)!=((c<<1)+4|0)))break A;f=f+5222|0,e=C[f+1|0],k=(r-F(k,n)<<1)+(b?5206:5200)|0,r=C[k+1|0],f=C[f|0],A[i+16>>2]=C[k|0],A[i+20>>2]=r,v[i+24|0]=f,A[i+4>>
2]=a,A[i+8>>2]=e,A[i+12>>2]=c,t=1}A[i>>2]=t}function D2(i,k,f,r,e){var a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0,G=0,y=0,E=0,s=0,m=0,M=0,Y=0,D=0,I=0,Z=0,L=0,U=0;
a=u-11072|0,u=a,n=A[k+12>>2],b2[n|0](a+4|0,i),d(a+16|0,0,1088),Q=A[a+4>>2],M=A[a+12>>2],d(a+1104|0,0,8704),c=A[k+20>>2],b2[A[k+16>>2]](i,f,1),f=Q>>>0>64,f&&(u=u-
16|0,f&&o(),o());A:{i:{e:{r:{if(B=A[r+16>>2],E=b2[c|0](i,B,e,Q,A[r+20>>2],a+16|0)|0,E){if(l=A[r+4>>2],l>>>0>=8705&&(u=u-16|0,l>>>0>8704&&o(),o()),l&&J(a+1104|0,
A[r>>2],l),Y=A[k+24>>2],b2[n|0](a+9848|0,i),c=A[a+9848>>2],b2[n|0](a+9860|0,i),g=A[a+9864>>2],n=A[a+9868>>2],f=0,d(a+9872|0,0,544),v[a+10424|0]=1,A[a+10420>>2]=
n,d(a+10544|0,0,514),n)for(;;){if((f|0)==272||(b=g-A[(a+16|0)+(f<<2)>>2]|0,b>>>0>=257))break i;if(b=(a+10544|0)+(b<<1)|0,q[b>>1]=X[b>>1]+1,f=f+1|0,(n|0)==(f|0))
break}if(g>>>0>=2)for(t=g>>>0<257,f=1;;){if(!t)break i;if(b=(a+10544|0)+(f<<1)|0,q[b+2>>1]=X[b+2>>1]+X[b>>1],f=f+1|0,(g|0)==(f|0))break}if(A[a+10416>>2]=X[a+10546>>
1],n)for(f=0;;){if((f|0)==272||(b=(A[(a+16|0)+(f<<2)>>2]^-1)+g|0,b>>>0>256)||(t=(a+10544|0)+(b<<1)|0,b=X[t>>1],b>>>0>=272))break i;if(q[(a+9872|0)+(b<<1)>>1]=f,
q[t>>1]=b+1,f=f+1|0,(n|0)==(f|0))break}if(d(a+10544|0,0,256),G=c>>>2|0,c>>>0>=68)break e;for(t=c&-4,A[a+10432>>2]=B,A[a+10436>>2]=B,A[a+10440>>2]=B,A[a+10444>>2]=
B,s=a+10448|0,D=a+10464|0,A[a+10448>>2]=0,A[a+10452>>2]=0,A[a+10456>>2]=0,A[a+10460>>2]=0,A[a+10464>>2]=0,A[a+10468>>2]=0,A[a+10472>>2]=0,A[a+10476>>2]=0,A[a+10480>>
2]=-1,A[a+10484>>2]=-1,A[a+10488>>2]=-1,I=A[a+10416>>2],n=A[a+10420>>2],Z=v[a+10424|0]&1,f=-1;;){A[a+10492>>2]=f,w=0,b=256,y=0,c=n;a:{b:{f:{for(;;){g:{m=(a+10480|
0)+y|0,f=A[m>>2];h:{l:{if(f){if(f>>>0>=256)break l;break h}if(f=F(t,A[(w<<2)+s>>2]),f>>>0>l>>>0)break g;if(h=l-f|0,h>>>0<t>>>0)break f;e2(a+10544|0,G,w,f+(a+1104|
0)|0,t),f=-1}for(h=w<<2,L=h+s|0,U=h+D|0;;){if(c>>>0<=I>>>0)break h;if(n=c-1|0,A[a+10420>>2]=n,f=n,Z){if(c>>>0>272)break i;f=X[(a+9872|0)+(f<<1)>>1]}if(f>>>0>=272)
break i;if(h=A[(a+16|0)+(f<<2)>>2],A[L>>2]=f,A[U>>2]=h,f=F(f,t),f>>>0>l>>>0)break A;if(c=l-f|0,c>>>0<t>>>0)break b;if(r2(a+10544|0,G,w,f+(a+1104|0)|0,t),c=n,f=(h^
-1)+g|0,!(f>>>0>255))break}}if(w=w+1|0,A[m>>2]=f,b=f>>>0<b>>>0?f:b,y=y+4|0,(y|0)!=16)continue;break a}break}break A}u=u-16|0,t>>>0>h>>>0&&o(),o()}u=u-16|0,c>>>0<
t>>>0&&o(),o()}if((b|0)!=256){f=a+10496|0,J(f,a+10432|0,48),b2[Y|0](i,f,b,a+10544|0,G),f=A[a+10468>>2],c=A[a+10472>>2],w=A[a+10476>>2],A[a+10464>>2]=A[a+10464>>
2]+b,A[a+10468>>2]=f+b,A[a+10472>>2]=b+c,A[a+10476>>2]=b+w,c=A[a+10484>>2],w=A[a+10488>>2],f=A[a+10492>>2]-b|0,A[a+10480>>2]=A[a+10480>>2]-b,A[a+10484>>2]=c-b,A[a+
10488>>2]=w-b;continue}break}if(f=A[r+12>>2],A[a+10496>>2]=A[r+8>>2],A[a+10500>>2]=f,f=a+9872|0,d(f,0,256),A[a+9824>>2]=0,A[a+9828>>2]=1,A[a+9808>>2]=B,A[a+9812>>
2]=B,A[a+9816>>2]=B,A[a+9820>>2]=B,r=F(Q,M),r>>>0>=8705)break r;n=A[a+9836>>2],A[a+10568>>2]=A[a+9832>>2],A[a+10572>>2]=n,n=A[a+9828>>2],A[a+10560>>2]=A[a+9824>>
2],A[a+10564>>2]=n,n=A[a+9820>>2],A[a+10552>>2]=A[a+9816>>2],A[a+10556>>2]=n,n=A[a+9812>>2],A[a+10544>>2]=A[a+9808>>2],A[a+10548>>2]=n,n=r,r=Q>>>2|0,b2[A[k+28>>
2]](i,a+10544|0,a+1104|0,n,f,r),O2(i,A[k+32>>2],a+9808|0,a+10496|0,1,f,r),e2(f,r,0,e,64)}return u=a+11072|0,E}u=u-16|0,r>>>0>8704&&o(),o()}u=u-16|0,G>>>0>16&&o(),
o()}u=u-16|0,o()}u=u-16|0;A:{if(i=f>>>0<=l>>>0,i){if(i)break A;o()}o()}o()}function P2(i,k,f,r){var e=0,a=0;A:{i:{if((k&255)!=3){e=1,k=0;break i}e:{if(f>>>0>3){
for(k=0;a=a<<8|e>>>24,e=C[k+72384|0]|e<<8,k=k+1|0,(k|0)!=4;);break e}u=u-16|0,f>>>0<4&&o(),o()}if(f>>>0<=3)break A;k=4}A[i>>2]=e,A[i+4>>2]=k+72384,A[i+8>>2]=f-k,
k=k>>>0>r>>>0?r:k,A[i+12>>2]=k+76480,A[i+16>>2]=r-k;return}u=u-16|0;A:{if(i=f>>>0>=4,i){if(i)break A;o()}o()}o()}function s2(i,k){var f=0,r=0,e=0;f=32-((k<<1)+14&
8)|0,A[i>>2]=f,k=k-1&3,r=1<<(1<<k),A[i+4>>2]=r,e=i,i=f<<3>>>k|0,A[e+8>>2]=(((Y2(F(i,r-1|0))^31)>>>k|0)+i|0)+1}function A2(i,k){var f=0,r=0,e=0,a=0;A[i+24>>2]=0,
A[i+28>>2]=0,A[i>>2]=k,A[i+4>>2]=4,A[i+8>>2]=0,A[i+12>>2]=0,A[i+16>>2]=0,A[i+20>>2]=0;A:{if(k>>>0>6)break A;i:{e:{r:{a:{b:{if((k|0)==1)break b;switch(e=2912,k-2|
0){case 2:break b;case 0:break a;case 3:break r;case 4:break e;default:break i}}for(r=(k|0)==4?3008:2976,e=i+32|0,i=0;k=e+(i<<4)|0,f=A[r+(i<<2)>>2],A[k>>2]=f,A[k+
4>>2]=f,A[k+8>>2]=f,A[k+12>>2]=f,i=i+1|0,(i|0)!=8;);break A}e=2720;break i}e=2784;break i}e=2848}for(a=i+32|0,k=0;f=(k<<3)+e|0,i=A[f>>2],r=a+(k<<5)|0,f=A[f+4>>2],
A[r>>2]=f,A[r+4>>2]=f,A[r+8>>2]=f,A[r+12>>2]=f,A[r+16>>2]=i,A[r+20>>2]=i,A[r+24>>2]=i,A[r+28>>2]=i,i=k+1|0,k=i,(i|0)!=8;);}}function i2(i,k,f){var r=0,e=0,a=0,b=0,
n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0,G=0,y=0,E=0,s=0;if(a=u-16|0,u=a,f)for(G=i+1088|0;;){n=A[i+16>>2],r=n&3,b=r?4-r|0:192,t=f>>>0>b>>>0?b:f,l=t&252,b=l+k|0;A:{if(r){
if(r=k,!l)break A;for(;e=C[r|0]|C[r+1|0]<<8|(C[r+2|0]<<16|C[r+3|0]<<24),n=e&16711935,e=n<<24|n>>>8|(e<<8|e>>>24)&16711935,A[a>>2]=e,A[a+4>>2]=e,A[a+8>>2]=e,A[a+
12>>2]=e,P(i,a,1),r=r+4|0,(b|0)!=(r|0););break A}r=n>>>2|0;i:{if(n>>>0<513){if(w=t>>>2|0,e=128-r|0,w>>>0>e>>>0)break i;if(w)for(y=(r<<4)+G|0,e=0;;){for(r=(e<<2)+
k|0,E=C[r|0]|C[r+1|0]<<8|(C[r+2|0]<<16|C[r+3|0]<<24),r=0,c=0,h=0,g=0,Q=0;s=c,c=r<<3,B=(E>>>24-c&255)<<c,c=s|B,h=h|B,g=g|B,Q=Q|B,r=r+1|0,(r|0)!=4;);if(r=(e<<4)+y|
0,A[r>>2]=c,A[r+4>>2]=h,A[r+8>>2]=g,A[r+12>>2]=Q,r=e+1|0,e=r,(r|0)==(w|0))break}A[i+16>>2]=n+l;break A}u=u-16|0;e:{if(i=r>>>0<=128,i){if(i)break e;o()}o()}o()}u=
u-16|0,e>>>0<w>>>0&&o(),o()}if(f=f-t|0,r=t&3,r)for(e=r+b|0;r=C[b|0],A[a>>2]=r,A[a+4>>2]=r,A[a+8>>2]=r,A[a+12>>2]=r,T(i,a,1),r=b+1|0,b=r,(r|0)!=(e|0););if(k=k+t|
0,E2(i),!f)break}u=a+16|0}function V2(i,k,f){var r=0,e=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0;for(r=u-32|0,u=r;A[(r+8|0)+(e<<2)>>2]=C[f|0],f=f+1|0,e=e+1|0,(e|0)!=6;);if(f=
A[r+28>>2],f){n=A[r+8>>2],c=A[r+12>>2],t=A[r+16>>2],w=A[r+20>>2],B=A[r+24>>2],e=A[k>>2],a=C[k+41|0],v[i+40|0]=C[k+40|0],v[i+41|0]=a,v[i+42|0]=C[k+42|0],A[i>>2]=
e,b=1<<f,A[i+4>>2]=b,e=e<<3,k=(e>>>0)/(f>>>0)|0,A[i+8>>2]=k,A[i+12>>2]=n,A[i+16>>2]=c,A[i+20>>2]=t,A[i+24>>2]=w,A[i+28>>2]=B,f=e-F(k,f)|0,A[i+32>>2]=(a|0)==1&&f>>>
0>=2?2:f,f=i,i=F(k,b-1|0),A[f+36>>2]=(i>>>1|0)+(i&1),u=r+32|0;return}o()}function T(i,k,f){var r=0,e=0,a=0,b=0,n=0;r=u-16|0,u=r,e=A[k+4>>2],a=A[k+8>>2],b=A[k+12>>
2],n=A[k>>2],k=F(f,24),A[r>>2]=n<<k,A[r+4>>2]=e<<k,A[r+8>>2]=a<<k,A[r+12>>2]=b<<k,P(i,r,1),A[i+16>>2]=(A[i+16>>2]+f|0)-4,u=r+16|0}function H2(i,k,f,r){var e=0,a=0,
b=0;A:{if(r)for(r=f+r|0;;){if(a=f>>>3|0,a>>>0>=k>>>0)break A;if(b=b<<1|e>>>31,e=e<<1|(C[i+a|0]<<(f&7)&128)>>>7,f=f+1|0,(r|0)==(f|0))break}return W2=b,e}u=u-16|0,
o()}function F2(i,k,f,r,e,a){var b=0,n=0,c=0,t=0,w=0,B=0,l=0;if(a)for(w=(a<<2)+e|0,B=-1<<f^-1,l=r?f&31:0,a=0;;){A:{if(f>>>0<=b>>>0)break A;for(c=k>>>0<a>>>0?a:k;;){
if((a|0)!=(c|0)){if(t=C[i+a|0],n=r?t<<b|n:n<<8|t,a=a+1|0,b=b+8|0,b>>>0<f>>>0)continue;break A}break}u=u-16|0,o()}if(b=b-f|0,c=n>>>(r?0:b&31)|0,n=n>>>l|0,A[e>>2]=
c&B,e=e+4|0,(w|0)==(e|0))break}}function X2(i,k,f){i=i|0,k=k|0,f=f|0;var r=0,e=0,a=0,b=0,n=0,c=0,t=0;a=u-512|0,u=a;A:{if(f){r=A[k+8>>2],e=A[k+12>>2],t=A[k+16>>2],
A[i+17344>>2]=t,A[i+17348>>2]=t,A[i+17352>>2]=t,A[i+17356>>2]=t,A[i+17360>>2]=e,A[i+17364>>2]=e,A[i+17368>>2]=e,A[i+17372>>2]=e,A[i+17376>>2]=r,A[i+17380>>2]=r,
A[i+17384>>2]=r,A[i+17388>>2]=r;i:{if(C[i+17434|0]!=1)break i;for(d(a+256|0,0,256);e=a+256|0,r=F(b,24)+k|0,r2(e,16,c,A[r>>2],A[r+4>>2]),r=b+1|0,b=(f|0)!=(r|0)?r:
0,r=c+1|0,c=r,(r|0)!=4;);for(J(a,e,256),r=0;;){if(f=r<<4,b=f+i|0,e=f+a|0,f=A[b+4>>2]==A[e+4>>2],((f?-2147483648:0)&(A[b+12>>2]==A[e+12>>2]?-2147483648:0))==-2147483648?
f=((A[b>>2]==A[e>>2]?-2147483648:0)&(A[b+8>>2]==A[e+8>>2]?-2147483648:0))==-2147483648:f=0,f){if(r=r+1|0,(r|0)!=16)continue;break i}break}J(i,a,256),c=13;e:{r:{
a:{b:switch(C[i+17433|0]-1|0){default:if(A[i+17392>>2]==16)break a;c=1;break;case 0:break r;case 1:break b}A[a+256>>2]=c;break e}A[a+256>>2]=1;break e}A[a+256>>
2]=12}A2(i+256|0,A[a+256>>2])}if(r=A[i+272>>2],A[i+280>>2]==(0-r|0)&A[i+284>>2]==(0-((r|0)!=0)|0)){f=14,b=13,c=12,r=12;i:{e:switch(C[i+17433|0]-1|0){default:if(b=
1,A[i+17392>>2]==16){c=1,r=1;break i}f=3;break;case 0:break i;case 1:break e}c=b,r=f}for(b=i+256|0,t=a+272|0,A[a+272>>2]=c,A[a+276>>2]=r,A[a+280>>2]=0,A[a+284>>
2]=0,c=0,r=256;;){if(f=A[t+(c<<2)>>2],A2(b,f),i2(b,A[k>>2],A[k+4>>2]),!C[i+17433|0]){if(e=A[i+17392>>2]>>>2|0,f>>>0<=6)f=(f|0)==1||(f|0)==4?16:32;else{if((f|0)==
11){f=42;break A}if(f>>>0>10){f=34;break A}n=u-16|0,u=n,v[n+3|0]=0,v[n+4|0]=32,v[n+5|0]=48,v[n+6|0]=64,v[n+7|0]=28,v[n+8|0]=28,v[n+9|0]=32,v[n+10|0]=28,v[n+11|0]=
32,v[n+12|0]=48,v[n+13|0]=64,v[n+14|0]=32,v[n+15|0]=64;i:{if(f>>>0<=12){u=n+16|0,f=C[f+(n+3|0)|0];break i}u=u-16|0,o()}f=50-(f>>>1|0)|0}if(e>>>0>f>>>0|f>>>0>=33)
break A;P(b,(e<<4)+4432|0,f-e|0),E2(b)}if(c=c+1|0,r=r+5696|0,b=r+i|0,(r|0)==11648)break}}u=a+512|0;return}u=u-16|0,o()}u=u-16|0;A:{i:{if(e>>>0<=32){if(f>>>0>32)
break i;if(f>>>0>=e>>>0)break A;o()}o()}o()}o()}function r2(i,k,f,r,e){var a=0;if(e=e>>>2|0,e=k>>>0>e>>>0?e:k,e)for(f=((f&3)<<2)+i|0,k=0;i=(k<<2)+r|0,i=C[i|0]|C[i+
1|0]<<8|(C[i+2|0]<<16|C[i+3|0]<<24),a=i&16711935,A[f+(k<<4)>>2]=a<<24|a>>>8|(i<<8|i>>>24)&16711935,k=k+1|0,(e|0)!=(k|0););}function y2(i,k,f,r,e,a){var b=0,n=0;
n=u-16|0,u=n,b=i+11648|0,A2(b,A[(F(k,5696)+i|0)+256>>2]),A[i+11652>>2]=f,f=A[i+17392>>2],k=f>>>2|0;A:{i:{if(f>>>0<68){if(P(b,i,k),E2(b),u2(!C[i+17433|0],i+17344|
0,b,r),T(b,r+32|0,2),i=A[i+11648>>2],i>>>0>6)break i;if(E2(b),!a)break A;for(k=(i|0)==1||(i|0)==4?8:16,i=0;A[n>>2]=i,A[n+4>>2]=i,A[n+8>>2]=i,A[n+12>>2]=i,P(b,n,
1),f=k>>>0<a>>>0?k:a,V(b,e,f),i=i+1|0,e=(f<<4)+e|0,a=a-f|0,!!a;);break A}u=u-16|0,k>>>0>16&&o(),o()}V(b,e,a)}u=n+16|0}function g2(i,k,f,r){var e=0,a=0,b=0,n=0,c=0,
t=0,w=0,B=0;if(a=k>>>0>r>>>0?r:k,a)for(r=0;k=r<<4,e=k+f|0,b=A[e+4>>2],n=A[e+8>>2],c=A[e+12>>2],k=i+k|0,t=A[k+4>>2],w=A[k+8>>2],B=A[k+12>>2],A[k>>2]=A[k>>2]^A[e>>
2],A[k+4>>2]=b^t,A[k+8>>2]=n^w,A[k+12>>2]=c^B,k=r+1|0,r=k,(k|0)!=(a|0););}function l0(i,k,f,r,e,a){i=i|0,k=k|0,f=f|0,r=r|0,e=e|0,a=a|0;var b=0,n=0,c=0,t=0;b=u-576|
0,u=b,c=A[i+17440>>2],n=A[k+16>>2],t=A[i+17436>>2],A[b+48>>2]=t?3:2,c=t?c:0,A[b>>2]=c,A[b+4>>2]=c,A[b+8>>2]=c,A[b+12>>2]=c,A[b+16>>2]=n,A[b+20>>2]=n,A[b+24>>2]=
n,A[b+28>>2]=n,n=A[k+4>>2],A[b+32>>2]=A[k>>2],A[b+36>>2]=n,n=A[k+12>>2],A[b+40>>2]=A[k+8>>2],A[b+44>>2]=n,k=A[k+20>>2];A:{if(C[i+17434|0]==1){if(n=b- -64|0,d(n,
0,512),r>>>0>=33)break A;y2(i,$[i+17392>>2]<r<<2>>>0,k,b,n,r),g2(f,r,n,32)}n=F(r>>>0>a>>>0,5696)+i|0,A[n+260>>2]=k,k=!C[i+17433|0],c=i+17344|0,i=n+256|0,u2(k,c,
i,b),T(i,b+32|0,2),P(i,f,r),V(i,e,a),u=b+576|0;return}u=u-16|0,r>>>0>32&&o(),o()}function O2(i,k,f,r,e,a,b){var n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0,G=0,y=0,E=0,
s=0,m=0,M=0,Y=0,D=0,I=0,Z=0,L=0,U=0,N=0,z=0,j=0,W=0,R=0,H=0,p=0,S=0,x=0;c=u-544|0,u=c,d(c,0,512),M=b<<1;A:{i:{e:{r:{if(b>>>0<=16)for(Q=A[f>>2],z=A[r+4>>2],n=b<<
4,Y=n+c|0,j=(e<<3)+r|0,G=b<<2,W=a+n|0,y=A[f+4>>2],E=A[f+8>>2],s=A[f+12>>2],m=A[f+16>>2],R=n-16>>>4>>>0<b>>>0;;){if(e=0,n=r,B>>>0>=z>>>0)break r;for(;;){if(t=A[n+
4>>2],t>>>0<B>>>0)break e;if(t=t-B|0,t>>>0<G>>>0)break i;if(r2(Y,b,e,A[n>>2]+B|0,G),e=e+1|0,n=n+8|0,(j|0)==(n|0))break}if(b)for(H=s&1,p=E&1,S=y&1,x=Q&1,t=0,e=a;;){
if(!R)break A;if(w=t<<4,n=w+Y|0,D=A[n+12>>2],I=A[e+12>>2],Z=A[n+8>>2],h=A[e+8>>2],L=A[n+4>>2],l=A[e+4>>2],U=A[n>>2],g=A[e>>2],N=x?U^g:0,w=c+w|0,A[w>>2]=g^N,g=S?
L^l:0,A[w+4>>2]=l^g,l=h,h=p?h^Z:0,A[w+8>>2]=l^h,l=w,w=H?D^I:0,A[l+12>>2]=w^I,A[n>>2]=N^U,A[n+4>>2]=g^L,A[n+8>>2]=h^Z,A[n+12>>2]=w^D,t=t+1|0,e=e+16|0,(W|0)==(e|0))
break}Q=Q>>>1|0,A[f>>2]=Q,y=y>>>1|0,A[f+4>>2]=y,E=E>>>1|0,A[f+8>>2]=E,s=s>>>1|0,A[f+12>>2]=s,m=m+1|0,A[f+16>>2]=m,e=A[f+28>>2],A[c+536>>2]=A[f+24>>2],A[c+540>>2]=
e,e=A[f+20>>2],A[c+528>>2]=A[f+16>>2],A[c+532>>2]=e,e=A[f+12>>2],A[c+520>>2]=A[f+8>>2],A[c+524>>2]=e,e=A[f+4>>2],A[c+512>>2]=A[f>>2],A[c+516>>2]=e,b2[k|0](i,c+512|
0,c,M,a,b),B=B+G|0}u=u-16|0,M>>>0>32&&o(),o()}u=c+544|0;return}u=u-16|0;e:{if(i=t>>>0>=B>>>0,i){if(i)break e;o()}o()}o()}u=u-16|0,t>>>0<G>>>0&&o(),o()}u=u-16|0,
o()}function e2(i,k,f,r,e){var a=0,b=0;if(e=e>>>2|0,e=k>>>0>e>>>0?e:k,e)for(b=((f&3)<<2)+i|0,k=0;i=(k<<2)+r|0,f=A[b+(k<<4)>>2],a=f&16711935,f=a<<24|a>>>8|(f<<8|
f>>>24)&16711935,v[i|0]=f,v[i+1|0]=f>>>8,v[i+2|0]=f>>>16,v[i+3|0]=f>>>24,k=k+1|0,(e|0)!=(k|0););}function p2(i,k,f,r,e,a,b){var n=0,c=0,t=0,w=0,B=0,l=0;c=u-41280|
0,u=c,A[i+5956>>2]=k,n=i+5952|0,u2(!C[i+17433|0],i+17344|0,n,f),J(c,n,5696),T(c,f+32|0,2);A:{if(!C[i+17434|0]){i2(c,r,e);break A}for(n=0;B=c+5696|0,t=B+(n<<4)|0,
A[t+8>>2]=0,A[t+12>>2]=0,A[t>>2]=0,A[t+4>>2]=0,n=n+1|0,(n|0)!=2176;);i:{e:{if(k){if(t=(e>>>0)/(k>>>0)|0,n=t>>>2|0,t>>>0>=8708)break e;for(y2(i,1,k,f,B,n),n=0;i=
(c+40512|0)+(n<<4)|0,A[i+8>>2]=0,A[i+12>>2]=0,A[i>>2]=0,A[i+4>>2]=0,n=n+1|0,(n|0)!=48;);if(k=0,i=(e>>>0)/192|0,t=((F(i,192)|0)!=(e|0))+i|0,!t)break A;for(i=2176,
f=c+5696|0;;){if(k>>>0>e>>>0)break i;if(B=c+40512|0,w=e-k|0,n=(w>>>0>=192?192:w)>>>2|0,r2(B,n,0,k+r|0,w),w=i>>>0<n>>>0,l=w?0:n,i=i-l|0,w=w?0:f,g2(B,n,w||16,w?n:
0),P(c,B,n),E2(c),f=(l<<4)+f|0,k=k+192|0,t=t-1|0,!t)break}break A}o()}u=u-16|0,n>>>0>2176&&o(),o()}u=u-16|0;i:{if(i=k>>>0<=e>>>0,i){if(i)break i;o()}o()}o()}V(c,
a,b),u=c+41280|0}function h0(i){i=i|0;var k=0,f=0;k=i+3&-4,k>>>0>=65537&&(u=u-16|0,k>>>0>65536&&o(),o()),i=u-512|0,u=i,d(i,0,512),f=k+7>>>2&65534,f>>>0>=33&&(u=
u-16|0,f>>>0>32&&o(),o()),V(207552,i,f),e2(i,f,0,6848,k),u=i+512|0}function g0(i,k){i=i|0,k=k|0;var f=0,r=0,e=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0,G=0,
y=0,E=0,s=0,m=0;r=u-112|0,u=r;A:{i:{e:{r:{a:{b:{f:{g:{h:{l:{Q:{Y:{w:{y:{E:{C:{s:{G:{m:{t:{B:{if(i>>>0<4097){if(k>>>0>=131073)break B;c=3;k:{c:{n:switch(l=C[6496],
l|0){case 0:case 1:break n;case 2:case 3:break c;case 4:break k;default:break f}if(R2(r+4|0,l,i),!A[r+4>>2]){c=2;break f}w=A[r+12>>2],a=A[r+16>>2],n=A[r+20>>2],
e=A[r+28>>2],f=A[r+24>>2],v[6552]=f>>>0>1,v[6553]=e,v[6554]=a,v[6555]=n,v[6556]=f,d(6557,0,35);n:{u:{M:switch(e=w-1|0,e|0){case 0:case 2:break n;case 1:break u;default:
break M}if(w-11>>>0<2)break n}if(e>>>0>11)break f}if(b=4,(f|0)!=1){if(!f)break t;b=(n>>>3|0)+((n&7)!=0)|0}if(c=1,((a+b|0)+F(f,F(a,(((n>>>0)/(f>>>0)|0)+(a<<1)|0)+
3|0))|0)!=(k|0))break f;if(b=(f|0)==1?4:(n>>>3|0)+((n&7)!=0)|0,b>>>0>k>>>0)break m;if(e=0,f=0,b)for(;f=f<<8|e>>>24,e=C[t+76480|0]|e<<8,t=t+1|0,(b|0)!=(t|0););if(t=
e,e=n&31,(n&63)>>>0>=32?(c=0,e=f>>>e|0):(c=f>>>e|0,e=((1<<e)-1&f)<<32-e|t>>>e),e|c)break g;if(k=k-b|0,k>>>0<a>>>0)break r;if(e=r+4|0,d(e,0,64),A[1634]=w,A[1635]=
a,A[1636]=0,A[1637]=0,k=(a|0)==24?4:a,k-65>>>0<=4294967231)break G;c=r+5|0,k=k-1|0;n:{u:{if(f=A[1636],f>>>0<257){if(n=256-f|0,n>>>0<k>>>0)break u;k&&J(f+6592|0,
c,k),A[1636]=k+f;break n}u=u-16|0;M:{if(i=f>>>0<=256,i){if(i)break M;o()}o()}o()}u=u-16|0,k>>>0>n>>>0&&o(),o()}n:{u:{if(k=A[1636],k>>>0<257){if(f=256-k|0,!f)break u;
v[k+6592|0]=C[4016],A[1636]=k+1;break n}break b}u=u-16|0,f||o(),o()}f=b+76480|0;n:{u:{if(k=A[1636],k>>>0<257){if(c=256-k|0,c>>>0<a>>>0)break u;a&&J(k+6592|0,f,a),
A[1636]=k+a;break n}break b}u=u-16|0,a>>>0>c>>>0&&o(),o()}if(i>>>0<=3)break s;if(i=i-4|0,i>>>0<a>>>0)break C;n:{if(i=A[1636],i>>>0<257){if(k=256-i|0,k>>>0<a>>>0)
break r;a&&J(i+6592|0,72388,a),A[1636]=i+a;break n}break a}if(a>>>0<b>>>0|a>>>0>=65)break E;f=e+b|0,i=a-b|0;n:{u:{if(k=A[1636],k>>>0<257){if(e=256-k|0,e>>>0<i>>>
0)break u;i&&J(k+6592|0,f,i),A[1636]=i+k;break n}break b}u=u-16|0,i>>>0>e>>>0&&o(),o()}n:{u:{if(i=A[1636],i>>>0<257){if(k=256-i|0,k>>>0<b>>>0)break u;b&&J(i+6592|
0,76480,b),A[1636]=i+b;break n}break a}u=u-16|0,k>>>0<b>>>0&&o(),o()}c=0;break f}if(c=2,i>>>0<4||(f=r+4|0,P2(f,l,i,k),g=A[r+4>>2],w=A[r+16>>2],b=A[r+20>>2],h=A[r+
8>>2],n=A[r+12>>2],S2(f,h,n),A[r+4>>2]!=1)||(i=A[r+12>>2],((i<<1)+14&8^56)!=(n|0))||(E=g-1|0,E>>>0>=8))break f;for(G=A[r+8>>2],q[3276]=l|g<<8,d(6554,0,38),c=1,t=
2;;){if(f=(G>>>0)%5|0,e=((F(f,327680)|16777216<<(i-1&3))-((i<<9)+3584&2048)|i>>>0>8)+335872|0,q[t+6552>>1]=e,q[t+6554>>1]=e>>>16,s=r+4|0,s2(s,i),B=32-((i<<1)+14&
8)|0,Q=F(f,5),a=(F(B,Q+6|0)+F(A[r+4>>2],A[r+12>>2])|0)+12|0,a>>>0>b>>>0)break f;c:{if(a>>>0>3){for(t=0,e=0,f=0;f=f<<8|e>>>24,e=C[t+w|0]|e<<8,t=t+1|0,(t|0)!=4;);
break c}u=u-16|0,a>>>0<4&&o(),o()}if(Q=Q+5|0,e>>>Q|0)break f;c:{if(a>>>0>=4){if(f=a-4|0,f>>>0<=3)break e;for(m=w+4|0,t=0,e=0,f=0;f=f<<8|e>>>24,e=C[t+m|0]|e<<8,t=
t+1|0,(t|0)!=4;);break c}u=u-16|0;n:{if(i=a>>>0>=4,i){if(i)break n;o()}o()}o()}if((i|0)!=(e|0))break f;c:{n:{if(f=(a-F(B,Q)|0)-4|0,f>>>0<=a>>>0){if(e=a-f|0,e>>>
0<=3)break n;for(Q=f+w|0,t=0,e=0,f=0;f=f<<8|e>>>24,e=C[t+Q|0]|e<<8,t=t+1|0,(t|0)!=4;);break c}u=u-16|0;u:{if(i=f>>>0<=a>>>0,i){if(i)break u;o()}o()}o()}u=u-16|0,
e>>>0<4&&o(),o()}if((e|0)!=(G|0))break f;if(y=y+1|0,(g|0)!=(y|0)){if(h=a+w|0,n=b-a|0,S2(s,h,n),!A[r+4>>2])break f;if(i=A[r+12>>2],f=(i<<1)+14&8^56,f>>>0>n>>>0)break Y;
G=A[r+8>>2],b=n-f|0,w=f+h|0,t=y<<2|2;continue}break}c:{n:{if(n>>>0>7){if(f=n-8|0,f>>>0<=15)break n;f=h+8|0;break c}u=u-16|0;u:{if(i=n>>>0>=8,i){if(i)break u;o()}
o()}o()}u=u-16|0,f>>>0<16&&o(),o()}if(b>>>0<=3)break y;if(b>>>0<=7)break w;if(e=b-8|0,e>>>0<B>>>0)break i;A[1634]=i>>>0>8?12:1,A[1635]=32-((i<<1)+14&8),A[1636]=
0,A[1637]=0;c:{n:{if(i=A[1636],i>>>0<257){if(e=256-i|0,e>>>0<16)break n;J(i+6592|0,f,16),A[1636]=i+16;break c}break a}u=u-16|0,e>>>0<16&&o(),o()}c:{if(i=A[1636],
i>>>0<257){if(f=256-i|0,f>>>0<4)break e;f=i+6592|0,e=C[w|0]|C[w+1|0]<<8|(C[w+2|0]<<16|C[w+3|0]<<24),v[f|0]=e,v[f+1|0]=e>>>8,v[f+2|0]=e>>>16,v[f+3|0]=e>>>24,A[1636]=
i+4;break c}break a}c:{n:{if(i=A[1636],i>>>0<257){if(f=256-i|0,f>>>0<2)break n;f=i+6592|0,e=C[2116]|C[2117]<<8,v[f|0]=e,v[f+1|0]=e>>>8,A[1636]=i+2;break c}break a}
u=u-16|0,f>>>0<2&&o(),o()}f=w+8|0;c:{if(i=A[1636],i>>>0<257){if(e=256-i|0,e>>>0<B>>>0)break i;B&&J(i+6592|0,f,B),A[1636]=i+B;break c}break a}if((l|0)==3){c:{if(k>>>
0>3){for(i=0,e=0,f=0;f=f<<8|e>>>24,e=C[i+76480|0]|e<<8,i=i+1|0,(i|0)!=4;);break c}u=u-16|0,k>>>0<4&&o(),o()}if((e|0)!=(E|0))break f}c=(a|0)!=(b|0);break f}t=C[6497];
k:{if(t>>>0>=3){v[r+110|0]=2;break k}if(a=C[6498],a>>>0>=3){v[r+110|0]=2;break k}if(c=C[6501],b=C[6500],w=(c+(b>>>2|0)|0)-4|0,!(!(w>>>0>5|b&7)&c>>>0<2)){v[r+110|
0]=2;break k}c=C[6499],n=(w<<2)+5924|0,B=C[n|0],l=C[n+1|0],g=C[n+2|0],n=C[n+3|0],v[r+44|0]=t,v[r+45|0]=a,v[r+46|0]=(c|0)!=0,A[r+4>>2]=b,A[r+8>>2]=16,h=b<<1|3,A[r+
12>>2]=h,A[r+16>>2]=B,A[r+20>>2]=l,A[r+24>>2]=g,A[r+28>>2]=n,A[r+32>>2]=0,A[r+36>>2]=0,A[r+40>>2]=0;c:switch(t|0){case 0:if(!(!c&(a|0)!=2)){v[r+110|0]=2;break k}
A[r+68>>2]=b,A[r+76>>2]=h,A[r+80>>2]=B,A[r+84>>2]=l,A[r+88>>2]=g,A[r+92>>2]=n,A[r+96>>2]=0,A[r+100>>2]=0,v[r+101|0]=0,v[r+102|0]=0,v[r+103|0]=0,v[r+104|0]=0,v[r+
105|0]=0,v[r+106|0]=0,v[r+107|0]=0,v[r+108|0]=0,v[r+109|0]=a,v[r+110|0]=0;break k;case 1:J(r+68|0,r+4|0,44);break k;default:break c}if(!(!(a|c)|(a|0)==1)){v[r+110|
0]=2;break k}V2(r+68|0,r+4|0,F(w,6)+5948|0)}if(C[r+110|0]==2||(l=C[r+109|0],(l|0)==2)||(c=2,(X[r+110>>1]&255)==2))break h;if(a=A[r+68>>2],g=A[r+76>>2],b=A[r+80>>
2],n=A[r+84>>2],w=A[r+88>>2],B=A[r+92>>2],h=A[r+96>>2],t=C[r+108|0],J(6552,6496,40),a<<1!=(i|0))break f;if(c=(t|0)==2?4:0,(((c+a|0)+F(a,F(B,w+1|0))|0)+F(n,c+F(a,
b+g|0)|0)|0)!=(k|0))break g;if(k>>>0<a>>>0)break Q;k:{if(!l){c=(a|0)==16,b=c?1:3,n=c?32:64;break k}n=(F(w,B)+7>>>3|0)+((t|0)==2?h+7>>>3|0:0)+(F(b,n-1|0)+7>>>3)+
(b+7>>>3)|0,b=12}c=0,A[1634]=b,A[1635]=n,A[1636]=0,A[1637]=0;k:{c:{if(b=A[1636],b>>>0<257){if(n=256-b|0,n>>>0<a>>>0)break c;a&&J(b+6592|0,76480,a),A[1636]=a+b;break k}
break A}u=u-16|0,a>>>0>n>>>0&&o(),o()}k:{c:{if(b=A[1636],b>>>0<257){if(n=256-b|0,n>>>0<i>>>0)break c;i&&J(b+6592|0,72384,i),A[1636]=i+b;break k}break A}u=u-16|0,
i>>>0>n>>>0&&o(),o()}if((t|0)!=2)break f;if(i=a+4|0,i>>>0>k>>>0)break l;for(c=1,i=a+76480|0,k=0;f=f<<8|e>>>24,e=C[i+k|0]|e<<8,k=k+1|0,(k|0)!=4;);if(!(f|e))break f;
k:{if(k=A[1636],k>>>0<257){if(f=256-k|0,f>>>0<4)break e;f=k+6592|0,i=C[i|0]|C[i+1|0]<<8|(C[i+2|0]<<16|C[i+3|0]<<24),v[f|0]=i,v[f+1|0]=i>>>8,v[f+2|0]=i>>>16,v[f+
3|0]=i>>>24,A[1636]=k+4;break k}break b}c=0,A[1636]=A[1636]-4,A[1637]=4;break f}u=u-16|0,i>>>0>4096&&o(),o()}u=u-16|0,k>>>0>131072&&o(),o()}o()}o()}u=u-16|0;G:{
if(k>>>0<=64){if(k)break G;o()}o()}o()}u=u-16|0;s:{if(i=i>>>0>=4,i){if(i)break s;o()}o()}o()}u=u-16|0,i>>>0<a>>>0&&o(),o()}u=u-16|0;E:{C:{if(b>>>0<=64){if(a>>>0>
64)break C;if(a>>>0>=b>>>0)break E;o()}o()}o()}o()}u=u-16|0,b>>>0<4&&o(),o()}u=u-16|0;w:{if(i=b>>>0>=8,i){if(i)break w;o()}o()}o()}u=u-16|0;Y:{if(i=f>>>0<=n>>>0,
i){if(i)break Y;o()}o()}o()}u=u-16|0,k>>>0<a>>>0&&o(),o()}u=u-16|0;l:{Q:{if(k>>>0>=a>>>0){if(i>>>0>k>>>0)break Q;if(i>>>0>=a>>>0)break l;o()}o()}o()}o()}c=3;break f}
c=1}return u=r+112|0,c|0}u=u-16|0;b:{if(i=k>>>0<=256,i){if(i)break b;o()}o()}o()}u=u-16|0;a:{if(i=i>>>0<=256,i){if(i)break a;o()}o()}o()}u=u-16|0,k>>>0<a>>>0&&o(),
o()}u=u-16|0,f>>>0<4&&o(),o()}u=u-16|0,e>>>0<B>>>0&&o(),o()}u=u-16|0;A:{if(i=b>>>0<=256,i){if(i)break A;o()}o()}o()}function S2(i,k,f){var r=0,e=0,a=0,b=0,n=0;A:{
if(f>>>0<8)break A;for(;a=a<<8|r>>>24,r=C[k+e|0]|r<<8,e=e+1|0,(e|0)!=4;);for(e=r,b=k+4|0,k=0,r=0,a=0;a=a<<8|r>>>24,r=C[k+b|0]|r<<8,k=k+1|0,(k|0)!=4;);if(k=r-1|0,
k>>>0>15||(((e-5>>>0)/5|0)!=(k>>>2|0)?k=1:k=((r<<1)+14&8^56)>>>0>f>>>0,k))break A;A[i+4>>2]=e,A[i+8>>2]=r,n=1}A[i>>2]=n}function v0(i){return i=i|0,A2(207552,i),
A[51889]=1,i=i-1|0,i>>>0<=11&(3077>>>i&1)?i=1:i=i>>>0<12,i|0}function Q0(i){i=i|0,i>>>0>=65537&&(u=u-16|0,i>>>0>65536&&o(),o()),i2(207552,6848,i)}function C0(){
return 6496}function P(i,k,f){var r=0,e=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0;r=A[i+16>>2],e=r>>>2|0;A:{if(r>>>0<516){if(a=128-e|0,a>>>0<=f>>>0)break A;
if(A[i+16>>2]=r+(f<<2),i=((e<<4)+i|0)+1088|0,e=r<<3&24,r=-1>>>e^-1,a=A[i>>2]&r,c=r&A[i+4>>2],t=r&A[i+8>>2],w=r&A[i+12>>2],f)for(r=e^31;b=B<<4,n=b+k|0,l=A[n+4>>2],
h=A[n+8>>2],g=A[n+12>>2],b=i+b|0,Q=a,a=A[n>>2],A[b>>2]=Q|a>>>e,A[b+4>>2]=l>>>e|c,A[b+8>>2]=h>>>e|t,A[b+12>>2]=g>>>e|w,a=a<<1<<r,c=l<<1<<r,t=h<<1<<r,w=g<<1<<r,B=
B+1|0,(B|0)!=(f|0););i=i+(f<<4)|0,A[i>>2]=a,A[i+4>>2]=c,A[i+8>>2]=t,A[i+12>>2]=w;return}u=u-16|0;i:{if(i=e>>>0<=128,i){if(i)break i;o()}o()}o()}u=u-16|0,a>>>0<f+
1>>>0&&o(),o()}function E2(i){var k=0,f=0,r=0,e=0,a=0,b=0,n=0;r=A[i+16>>2];A:{f=A[i>>2];i:{if(f>>>0<=6){k=(f|0)==1||(f|0)==4?16:32;break i}if(k=42,(f|0)==11||(k=
34,f>>>0>10))break i;k=u-16|0,u=k,v[k+3|0]=0,v[k+4|0]=32,v[k+5|0]=48,v[k+6|0]=64,v[k+7|0]=28,v[k+8|0]=28,v[k+9|0]=32,v[k+10|0]=28,v[k+11|0]=32,v[k+12|0]=48,v[k+
13|0]=64,v[k+14|0]=32,v[k+15|0]=64;e:{if(f>>>0<=12){u=k+16|0,k=C[f+(k+3|0)|0];break e}u=u-16|0,o()}if(k=k>>>1|0,(k|0)==50)break A;k=50-k|0}f=r>>>2|0,k=(f>>>0)%(k>>>
0)|0;i:{if((k|0)!=(f|0)){for(r=0,a=f-k|0,x2(i,a,0,0),n=i+1088|0;;){if(f=r+a|0,f>>>0>=128)break i;if(f=(f<<4)+n|0,b=A[f+4>>2],e=(r<<4)+n|0,A[e>>2]=A[f>>2],A[e+4>>
2]=b,b=A[f+12>>2],A[e+8>>2]=A[f+8>>2],A[e+12>>2]=b,f=k>>>0>r>>>0,r=r+1|0,!f)break}r=A[i+28>>2],k=a<<2,f=k+A[i+24>>2]|0,r=f>>>0<k>>>0?r+1|0:r,A[i+24>>2]=f,A[i+28>>
2]=r,r=A[i+16>>2]-k|0,A[i+16>>2]=r}A[i+8>>2]=r,A[i+12>>2]=r,A[i+20>>2]=0;return}u=u-16|0,o()}o()}function V(i,k,f){var r=0,e=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,
g=0,Q=0,G=0;c=A[i>>2];A:{if(c>>>0<=6){e=(c|0)==1||(c|0)==4?16:32,w=A[i+28>>2],t=128;break A}e=42;i:{if((c|0)==11||(e=34,c>>>0>10))break i;r=u-16|0,u=r,v[r+3|0]=
0,v[r+4|0]=32,v[r+5|0]=48,v[r+6|0]=64,v[r+7|0]=28,v[r+8|0]=28,v[r+9|0]=32,v[r+10|0]=28,v[r+11|0]=32,v[r+12|0]=48,v[r+13|0]=64,v[r+14|0]=32,v[r+15|0]=64;e:{if(c>>>
0<=12){u=r+16|0,r=C[c+(r+3|0)|0];break e}u=u-16|0,o()}e=50-(r>>>1|0)|0}w=A[i+28>>2],t=c>>>0>10?31:6}n=A[i+16>>2],r=A[i+24>>2]+n|0,w=n>>>0>r>>>0?w+1|0:w,B=n>>>2|
0;A:{i:{if(n>>>0<=511){l=i+1088|0,a=l+(B<<4)|0,g=A[a+4>>2],Q=A[a+8>>2],G=A[a+12>>2],h=n<<3,b=-1>>>h^-1,t=t<<(h&24^24),A[a>>2]=b&A[a>>2]|t,A[a+4>>2]=t|b&g,A[a+8>>
2]=t|b&Q,A[a+12>>2]=t|b&G;e:{if(!(!n|X[i+22>>1]!=(n|0))&&(b=16,$[i+4>>2]>1))break e;if(c>>>0<=6){if(a=B+1|0,b=((a+(e>>>3|0)|0)+e|0)-1&0-e,B>>>0>=b>>>0|b>>>0>128)
break i;if(n=(b<<4)+l|0,(a|0)!=(b|0))for(e=(a<<4)+l|0;A[e+8>>2]=0,A[e+12>>2]=0,A[e>>2]=0,A[e+4>>2]=0,e=e+16|0,(n|0)!=(e|0););if(e=b-2|0,e>>>0>=128)break A;a=(e<<
4)+l|0,e=r<<3,r=w<<3|r>>>29,A[a>>2]=r,A[a+4>>2]=r,A[a+8>>2]=r,A[a+12>>2]=r,A[n-16>>2]=e,A[n-12>>2]=e,A[n-8>>2]=e,A[n-4>>2]=e;break e}if(n>>>0>=508)break A;A[a+24>>
2]=0,A[a+28>>2]=0,A[a+16>>2]=0,A[a+20>>2]=0,b=B+2&254}x2(i,b,k,f),f=A[i+12>>2],k=A[i>>2],k=f>>>(k>>>0>6?3:(k|0)==1||(k|0)==4?2:3)|0,k=(k>>>0>=12?12:k)&14,q[i+20>>
1]=(k|0)==X[i+20>>1]?k:0,q[i+22>>1]=0,A[i+16>>2]=f;return}break A}u=u-16|0;i:{e:{if(a>>>0<=128){if(b>>>0>128)break e;if(a>>>0<=b>>>0)break i;o()}o()}o()}o()}u=u-
16|0,o()}function x2(i,k,f,r){var e=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0,G=0,y=0,E=0,s=0,m=0,M=0,Y=0,D=0,I=0,Z=0,L=0,U=0,N=0,z=0,j=0,W=0,R=0,H=0,p=0,S=0,
x=0,f2=0,k2=0,n2=0,c2=0,o2=0,w2=0,B2=0,l2=0,h2=0,Q2=0,C2=0,G2=0;A:{i:{for(;;){e=A[i>>2];e:{if(e>>>0<=6){r:switch(e-1|0){case 0:case 3:for(b=X[i+20>>1],n=3456,L=
i+32|0,W=p&3,I=L+(W<<2)|0,a=0,R=i+3456|0,g=R;A[g>>2]=A[(a<<4)+I>>2],n=n+4|0,g=n+i|0,a=a+1|0,(n|0)!=3488;);l=i+3136|0,z=i+1088|0,M=W<<2,B=M+i|0,Y=B+832|0,g=0;a:{
for(;;){if((g|0)==128)break A;e=((g<<4)+z|0)+M|0,A[i+3136>>2]=A[e>>2],A[i+3140>>2]=A[e+16>>2],A[i+3144>>2]=A[e+32>>2],A[i+3148>>2]=A[e+48>>2],A[i+3152>>2]=A[e+64>>
2],A[i+3156>>2]=A[e+80>>2],A[i+3160>>2]=A[e+96>>2],A[i+3164>>2]=A[e+112>>2],A[i+3168>>2]=A[e+128>>2],A[i+3172>>2]=A[e+144>>2],A[i+3176>>2]=A[e+160>>2],A[i+3180>>
2]=A[e+176>>2],A[i+3184>>2]=A[e+192>>2],A[i+3188>>2]=A[e+208>>2],A[i+3192>>2]=A[e+224>>2],A[i+3196>>2]=A[e+240>>2];b:{f:{if(b){n=944,a=928,t=912,D=896,c=880,N=864,
y=Y,e=848;break f}if(e=0,g)break b;n=144,a=128,t=112,D=96,c=80,N=64,y=I,e=48}A[i+3488>>2]=A[y>>2],A[i+3492>>2]=A[e+B>>2],A[i+3496>>2]=A[B+N>>2],A[i+3500>>2]=A[c+
B>>2],A[i+3504>>2]=A[B+D>>2],A[i+3508>>2]=A[t+B>>2],A[i+3512>>2]=A[a+B>>2],A[i+3516>>2]=A[n+B>>2],e=b}G=A[l+352>>2],D=A[l+356>>2],c=A[l+360>>2],w=A[l+364>>2],t=
A[l+368>>2],a=A[l+372>>2],b=A[l+376>>2],y=A[l+380>>2];b:{if(e>>>0>15){n=b,e=w,N=c;break b}for(Q=e>>>1|0;h=Q<<3,E=h+l|0,s=(A[E>>2]+A[h+3728>>2]|0)+y|0,y=a,n=t,a=
n^(n<<18|n>>>14),N=G,e=G^(G<<23|G>>>9),a=(a<<27|a>>>5)^n,a=(((b^y)&n^b)+s|0)+(a<<26|a>>>6)|0,e=(e<<21|e>>>11)^G,t=e<<30|e>>>2,e=D,m=G&e,G=e|G,D=a+(t+(m|G&c)|0)|
0,A[E+384>>2]=D,a=a+w|0,w=a^(a<<18|a>>>14),t=((A[E+4>>2]+A[h+3732>>2]|0)+b|0)+((n^y)&a^y)|0,b=(w<<27|w>>>5)^a,b=t+(b<<26|b>>>6)|0,t=b+c|0,c=(D<<23|D>>>9)^D,c=(c<<
21|c>>>11)^D,G=b+((c<<30|c>>>2)+(m|D&G)|0)|0,A[E+388>>2]=G,b=n,w=e,c=N,Q=Q+1|0,(Q|0)!=8;);}for(w=0;s=w<<3,E=s+l|0,h=A[E+4>>2],b=(h<<21|h>>>11)^h,Q=A[E+36>>2]+(A[E>>
2]+((b<<25|b>>>7)^h>>>3)|0)|0,b=A[E+56>>2],c=(b<<30|b>>>2)^b,b=Q+((c<<15|c>>>17)^b>>>10)|0,A[E+64>>2]=b,Q=(b+A[s+3792>>2]|0)+y|0,y=a,b=G,a=(b<<23|b>>>9)^b,a=(a<<
21|a>>>11)^b,c=D,G=b|c,m=c&b,D=(a<<30|a>>>2)+(G&N|m)|0,U=(t&(n^y)^n)+Q|0,Q=t,a=t^(t<<18|t>>>14),a=t^(a<<27|a>>>5),t=U+(a<<26|a>>>6)|0,D=D+t|0,A[E+384>>2]=D,a=A[E+
8>>2],U=(a<<21|a>>>11)^a,U=A[E+40>>2]+(h+((U<<25|U>>>7)^a>>>3)|0)|0,a=A[E+60>>2],h=(a<<30|a>>>2)^a,h=U+((h<<15|h>>>17)^a>>>10)|0,A[E+68>>2]=h,a=e+t|0,e=a^(a<<18|
a>>>14),e=(e<<27|e>>>5)^a,e=(((h+A[s+3796>>2]|0)+n|0)+((Q^y)&a^y)|0)+(e<<26|e>>>6)|0,t=e+N|0,n=(D<<23|D>>>9)^D,n=(n<<21|n>>>11)^D,G=e+((n<<30|n>>>2)+(m|D&G)|0)|
0,A[E+388>>2]=G,n=Q,e=c,N=b,w=w+1|0,(w|0)!=24;);if(A[l+352>>2]=G,A[l+356>>2]=D,A[l+360>>2]=b,A[l+364>>2]=e,A[l+368>>2]=t,A[l+372>>2]=a,A[l+376>>2]=n,A[l+380>>2]=
y,e=A[i+3456>>2]+A[i+3488>>2]|0,A[i+3488>>2]=e,A[i+3456>>2]=e,e=A[i+3460>>2]+A[i+3492>>2]|0,A[i+3492>>2]=e,A[i+3460>>2]=e,e=A[i+3464>>2]+A[i+3496>>2]|0,A[i+3496>>
2]=e,A[i+3464>>2]=e,e=A[i+3468>>2]+A[i+3500>>2]|0,A[i+3500>>2]=e,A[i+3468>>2]=e,e=A[i+3472>>2]+A[i+3504>>2]|0,A[i+3504>>2]=e,A[i+3472>>2]=e,e=A[i+3476>>2]+A[i+3508>>
2]|0,A[i+3508>>2]=e,A[i+3476>>2]=e,e=A[i+3480>>2]+A[i+3512>>2]|0,A[i+3512>>2]=e,A[i+3480>>2]=e,e=A[i+3484>>2]+A[i+3516>>2]|0,A[i+3516>>2]=e,A[i+3484>>2]=e,b=0,g=
g+16|0,!(g>>>0<k>>>0))break}b:{if(e=f?r:8,e)for(a=(W<<2)+(f||L)|0,n=0,b=e>>>0>8;;){if(b)break b;if(A[a+(n<<4)>>2]=A[(n<<2)+R>>2],n=n+1|0,(e|0)==(n|0))break}break a}
break A}break e;default:break r}for(N=0,a=X[i+20>>1],n=3776,k2=i+32|0,n2=p&3,b=n2<<2,o2=i+3776|0,g=o2;y=b+(k2+(N<<5)|0)|0,e=A[y>>2],A[g>>2]=A[y+16>>2],A[g+4>>2]=
e,n=n+8|0,g=n+i|0,N=N+1|0,(n|0)!=3840;);for(m=i+3136|0,Q2=i+1088|0,c2=n2<<2,Z=c2+i|0,C2=k2+c2|0,G2=Z- -64|0,N=0;;){r:{a:{b:{if((N|0)!=128){if(n=c2+(Q2+(N<<4)|0)|
0,e=A[n>>2],c=0,A[i+3136>>2]=c|A[n+16>>2],A[i+3140>>2]=e,e=A[n+32>>2],A[i+3144>>2]=A[n+48>>2],A[i+3148>>2]=e,e=A[n+64>>2],A[i+3152>>2]=A[n+80>>2],A[i+3156>>2]=e,
e=A[n+96>>2],A[i+3160>>2]=A[n+112>>2],A[i+3164>>2]=e,e=A[n+128>>2],A[i+3168>>2]=A[n+144>>2],A[i+3172>>2]=e,e=A[n+160>>2],A[i+3176>>2]=A[n+176>>2],A[i+3180>>2]=e,
e=A[n+192>>2],A[i+3184>>2]=A[n+208>>2],A[i+3188>>2]=e,e=A[n+224>>2],A[i+3192>>2]=A[n+240>>2],A[i+3196>>2]=e,e=A[n+256>>2],A[i+3200>>2]=A[n+272>>2],A[i+3204>>2]=
e,e=A[n+288>>2],A[i+3208>>2]=A[n+304>>2],A[i+3212>>2]=e,e=A[n+320>>2],A[i+3216>>2]=A[n+336>>2],A[i+3220>>2]=e,e=A[n+352>>2],A[i+3224>>2]=A[n+368>>2],A[i+3228>>2]=
e,e=A[n+384>>2],A[i+3232>>2]=A[n+400>>2],A[i+3236>>2]=e,e=A[n+416>>2],A[i+3240>>2]=A[n+432>>2],A[i+3244>>2]=e,e=A[n+448>>2],A[i+3248>>2]=A[n+464>>2],A[i+3252>>2]=
e,e=A[n+480>>2],A[i+3256>>2]=A[n+496>>2],A[i+3260>>2]=e,a)break b;if(e=0,N)break r;e=A[C2>>2],A[i+3840>>2]=A[Z+48>>2],A[i+3844>>2]=e,e=A[G2>>2],A[i+3848>>2]=A[Z+
80>>2],A[i+3852>>2]=e,e=A[Z+96>>2],A[i+3856>>2]=A[Z+112>>2],A[i+3860>>2]=e,e=A[Z+128>>2],A[i+3864>>2]=A[Z+144>>2],A[i+3868>>2]=e,e=A[Z+160>>2],A[i+3872>>2]=A[Z+
176>>2],A[i+3876>>2]=e,e=A[Z+192>>2],A[i+3880>>2]=A[Z+208>>2],A[i+3884>>2]=e,n=256,t=224,D=240,b=272;break a}break A}e=A[Z+832>>2],A[i+3840>>2]=0|A[Z+848>>2],A[i+
3844>>2]=e,e=A[Z+864>>2],A[i+3848>>2]=A[Z+880>>2],A[i+3852>>2]=e,e=A[Z+896>>2],A[i+3856>>2]=A[Z+912>>2],A[i+3860>>2]=e,e=A[Z+928>>2],A[i+3864>>2]=A[Z+944>>2],A[i+
3868>>2]=e,e=A[Z+960>>2],A[i+3872>>2]=A[Z+976>>2],A[i+3876>>2]=e,e=A[Z+992>>2],A[i+3880>>2]=A[Z+1008>>2],A[i+3884>>2]=e,n=1056,t=1024,D=1040,b=1072}e=A[t+Z>>2],
A[i+3888>>2]=0|A[D+Z>>2],A[i+3892>>2]=e,e=A[n+Z>>2],A[i+3896>>2]=A[b+Z>>2],A[i+3900>>2]=e,e=a}B=A[m+704>>2],z=A[m+708>>2],n=A[m+712>>2],g=A[m+716>>2],c=A[m+720>>
2],Q=A[m+724>>2],b=A[m+728>>2],w=A[m+732>>2],h=A[m+736>>2],s=A[m+740>>2],a=A[m+744>>2],t=A[m+748>>2],L=A[m+752>>2],M=A[m+756>>2],y=A[m+760>>2],G=A[m+764>>2];r:{
if(e>>>0>15){I=L,Y=M,W=b,R=w,l=c,E=Q;break r}for(D=e>>>1|0;j=D<<4,U=j+m|0,Y=A[j+3088>>2],I=A[U>>2]+Y|0,e=A[U+4>>2]+A[j+3092>>2]|0,e=(I>>>0<Y>>>0?e+1|0:e)+G|0,G=
y+I|0,e=G>>>0<I>>>0?e+1|0:e,I=h,y=a,l=h&(L^a)^L,a=l+G|0,Y=s,G=t,e=(Y&(M^t)^M)+e|0,h=a,t=a>>>0<l>>>0?e+1|0:e,a=((I&8388607)<<9|Y>>>23)^Y,E=((Y&8388607)<<9|(I&-8388608)>>>
23)^I,l=(E&15)<<28,E=((a&15)<<28|(E&-16)>>>4)^I,a=(a>>>4|l)^Y,l=(E&16383)<<18,e=a>>>14|0,E=(a&16383)<<18|(E&-16384)>>>14,a=E+h|0,e=(e|l)+t|0,h=a>>>0<E>>>0?e+1|0:
e,l=B,B=(l&31)<<27,E=z,t=E,e=t>>>5|0,s=((t&31)<<27|(l&-32)>>>5)^l,B=(e|B)^t,W=(s&63)<<26,R=((B&63)<<26|(s&-64)>>>6)^l,B=(B>>>6|W)^t,s=(R&268435455)<<4,H=R&-268435456,
R=g,x=g&t,W=n,z=n&l,S=n|l,g=z|S&c,n=g+((B&268435455)<<4|H>>>28)|0,H=t|R,e=(B>>>28|s)+(H&Q|x)|0,e=(n>>>0<g>>>0?e+1|0:e)+h|0,t=n,n=n+a|0,e=t>>>0>n>>>0?e+1|0:e,A[U+
768>>2]=n,g=e,A[U+772>>2]=e,B=c,t=A[j+3096>>2],c=t+A[U+8>>2]|0,e=A[U+12>>2]+A[j+3100>>2]|0,e=(c>>>0<t>>>0?e+1|0:e)+M|0,t=c,c=c+L|0,e=t>>>0>c>>>0?e+1|0:e,t=c,c=e,
e=w+h|0,w=a,a=a+b|0,e=w>>>0>a>>>0?e+1|0:e,w=(y^I)&a^y,b=w+t|0,t=e,e=(e&(Y^G)^G)+c|0,s=b,c=b>>>0<w>>>0?e+1|0:e,b=((a&8388607)<<9|t>>>23)^t,h=((t&8388607)<<9|(a&-8388608)>>>
23)^a,w=(h&15)<<28,h=((b&15)<<28|(h&-16)>>>4)^a,b=(b>>>4|w)^t,w=(h&16383)<<18,e=b>>>14|0,h=(b&16383)<<18|(h&-16384)>>>14,b=h+s|0,e=(e|w)+c|0,c=b>>>0<h>>>0?e+1|0:
e,e=c+Q|0,h=b+B|0,s=h>>>0<b>>>0?e+1|0:e,w=b,b=((n&31)<<27|g>>>5)^g,B=((g&31)<<27|(n&-32)>>>5)^n,Q=(B&63)<<26,B=((b&63)<<26|(B&-64)>>>6)^n,b=(b>>>6|Q)^g,Q=(B&268435455)<<
4,e=b>>>28|0,b=(b&268435455)<<4|(B&-268435456)>>>28,B=n&S|z,b=b+B|0,e=(e|Q)+(g&H|x)|0,e=(b>>>0<B>>>0?e+1|0:e)+c|0,B=b+w|0,e=B>>>0<b>>>0?e+1|0:e,A[U+776>>2]=B,z=
e,A[U+780>>2]=e,e=D+1|0,D=e,L=I,M=Y,b=W,w=R,c=l,Q=E,(e|0)!=8;);}for(D=0;S=D<<4,Q=S+m|0,U=A[Q+72>>2],e=A[Q+12>>2],b=e,c=A[Q+8>>2],w=e^((c&127)<<25|e>>>7),M=((e&127)<<
25|(c&-128)>>>7)^c,L=(M&1)<<31|w>>>1,M=(w&1)<<31|(M&-2)>>>1,w=e,e=e>>>7|0,M=M^((b&127)<<25|c>>>7),b=M+A[Q>>2]|0,e=A[Q+4>>2]+(e^L)|0,e=A[Q+76>>2]+(b>>>0<M>>>0?e+
1|0:e)|0,M=b,b=b+U|0,e=M>>>0>b>>>0?e+1|0:e,H=b,U=e,e=A[Q+116>>2],L=A[Q+112>>2],M=L,j=M<<22,b=e,M=(e&1023)<<22|M>>>10,M=e^M,x=((e&-1024)>>>10|j)^L,j=(x&524287)<<
13,e=M>>>19|0,M=(M&524287)<<13|(x&-524288)>>>19,j=e|j,e=b>>>6|0,L=((b&63)<<26|L>>>6)^M,b=L+H|0,e=(e^j)+U|0,A[Q+128>>2]=b,e=b>>>0<L>>>0?e+1|0:e,A[Q+132>>2]=e,L=A[S+
3216>>2],b=L+b|0,e=A[S+3220>>2]+e|0,e=(b>>>0<L>>>0?e+1|0:e)+G|0,G=t,M=b,b=b+y|0,e=((Y^t)&s^Y)+(M>>>0>b>>>0?e+1|0:e)|0,t=b,y=a,b=(I^a)&h^I,a=t+b|0,j=a,b=a>>>0<b>>>
0?e+1|0:e,M=h,L=s,a=((h&8388607)<<9|s>>>23)^s,U=((s&8388607)<<9|(h&-8388608)>>>23)^h,t=(U&15)<<28,h=((a&15)<<28|(U&-16)>>>4)^h,a=(a>>>4|t)^s,t=(h&16383)<<18,e=a>>>
14|0,h=(a&16383)<<18|(h&-16384)>>>14,a=h+j|0,e=(e|t)+b|0,h=a>>>0<h>>>0?e+1|0:e,t=z,z=((t&31)<<27|(B&-32)>>>5)^B,b=((B&31)<<27|t>>>5)^t,s=(z&63)<<26,e=b>>>6|0,b=
((b&63)<<26|(z&-64)>>>6)^B,s=(e|s)^t,z=(b&268435455)<<4,x=t,U=g,w2=t&g,e=(s&268435455)<<4|(b&-268435456)>>>28,j=B,b=n,H=B&n,B2=n|B,g=H|B2&l,n=e+g|0,l2=t|U,e=(s>>>
28|z)+(l2&E|w2)|0,e=(n>>>0<g>>>0?e+1|0:e)+h|0,t=n,n=n+a|0,e=t>>>0>n>>>0?e+1|0:e,A[Q+768>>2]=n,g=e,A[Q+772>>2]=e,B=c,s=w,e=A[Q+20>>2],h2=e>>>7|0,w=A[Q+16>>2],t=e^
(h2|(w&127)<<25),c=(e&127)<<25,f2=(c|(w&-128)>>>7)^w,z=(f2&1)<<31,e=t>>>1|0,w=((t&1)<<31|(f2&-2)>>>1)^(w>>>7|c),c=w+B|0,e=(h2^(e|z))+s|0,e=A[Q+84>>2]+(c>>>0<w>>>
0?e+1|0:e)|0,w=c,c=c+A[Q+80>>2]|0,e=w>>>0>c>>>0?e+1|0:e,f2=c,B=e,e=A[Q+124>>2],w=A[Q+120>>2],t=w,s=t<<22,c=e,t=(e&1023)<<22|t>>>10,t=e^t,z=((e&-1024)>>>10|s)^w,
s=(z&524287)<<13,e=t>>>19|0,t=(t&524287)<<13|(z&-524288)>>>19,s=e|s,e=c>>>6|0,w=((c&63)<<26|w>>>6)^t,c=w+f2|0,e=(e^s)+B|0,A[Q+136>>2]=c,e=c>>>0<w>>>0?e+1|0:e,A[Q+
140>>2]=e,w=A[S+3224>>2],c=w+c|0,e=A[S+3228>>2]+e|0,e=(c>>>0<w>>>0?e+1|0:e)+Y|0,w=c,c=c+I|0,e=w>>>0>c>>>0?e+1|0:e,w=c,c=e,e=h+R|0,t=a,a=a+W|0,t=t>>>0>a>>>0?e+1|
0:e,e=(t&(G^L)^G)+c|0,I=(y^M)&a^y,w=I+w|0,B=w,w=w>>>0<I>>>0?e+1|0:e,c=((a&8388607)<<9|t>>>23)^t,Y=((t&8388607)<<9|(a&-8388608)>>>23)^a,I=(Y&15)<<28,Y=((c&15)<<28|
(Y&-16)>>>4)^a,c=(c>>>4|I)^t,I=(Y&16383)<<18,e=c>>>14|0,Y=(c&16383)<<18|(Y&-16384)>>>14,c=Y+B|0,e=(e|I)+w|0,w=c>>>0<Y>>>0?e+1|0:e,e=w+E|0,h=c+l|0,s=h>>>0<c>>>0?
e+1|0:e,I=c,c=((n&31)<<27|g>>>5)^g,l=((g&31)<<27|(n&-32)>>>5)^n,Y=(l&63)<<26,l=((c&63)<<26|(l&-64)>>>6)^n,c=(c>>>6|Y)^g,Y=(l&268435455)<<4,e=c>>>28|0,c=(c&268435455)<<
4|(l&-268435456)>>>28,l=n&B2|H,c=c+l|0,e=(e|Y)+(g&l2|w2)|0,e=(c>>>0<l>>>0?e+1|0:e)+w|0,B=c+I|0,e=B>>>0<c>>>0?e+1|0:e,A[Q+776>>2]=B,z=e,A[Q+780>>2]=e,e=D+1|0,D=e,
I=M,Y=L,W=b,R=U,l=j,E=x,(e|0)!=32;);if(A[m+704>>2]=B,A[m+708>>2]=z,A[m+712>>2]=n,A[m+716>>2]=g,A[m+720>>2]=l,A[m+724>>2]=E,A[m+728>>2]=b,A[m+732>>2]=U,A[m+736>>
2]=h,A[m+740>>2]=s,A[m+744>>2]=a,A[m+748>>2]=t,A[m+752>>2]=I,A[m+756>>2]=Y,A[m+760>>2]=y,A[m+764>>2]=G,e=A[i+3780>>2]+A[i+3844>>2]|0,a=A[i+3840>>2],n=a+A[i+3776>>
2]|0,A[i+3840>>2]=n,e=n>>>0<a>>>0?e+1|0:e,A[i+3844>>2]=e,A[i+3776>>2]=n,A[i+3780>>2]=e,e=A[i+3788>>2]+A[i+3852>>2]|0,b=A[i+3848>>2],a=b+A[i+3784>>2]|0,A[i+3848>>
2]=a,e=a>>>0<b>>>0?e+1|0:e,A[i+3852>>2]=e,A[i+3784>>2]=a,A[i+3788>>2]=e,e=A[i+3796>>2]+A[i+3860>>2]|0,b=A[i+3856>>2],a=b+A[i+3792>>2]|0,A[i+3856>>2]=a,e=a>>>0<b>>>
0?e+1|0:e,A[i+3860>>2]=e,A[i+3792>>2]=a,A[i+3796>>2]=e,e=A[i+3804>>2]+A[i+3868>>2]|0,b=A[i+3864>>2],a=b+A[i+3800>>2]|0,A[i+3864>>2]=a,e=a>>>0<b>>>0?e+1|0:e,A[i+
3868>>2]=e,A[i+3800>>2]=a,A[i+3804>>2]=e,e=A[i+3812>>2]+A[i+3876>>2]|0,b=A[i+3872>>2],a=b+A[i+3808>>2]|0,A[i+3872>>2]=a,e=a>>>0<b>>>0?e+1|0:e,A[i+3876>>2]=e,A[i+
3808>>2]=a,A[i+3812>>2]=e,e=A[i+3820>>2]+A[i+3884>>2]|0,b=A[i+3880>>2],a=b+A[i+3816>>2]|0,A[i+3880>>2]=a,e=a>>>0<b>>>0?e+1|0:e,A[i+3884>>2]=e,A[i+3816>>2]=a,A[i+
3820>>2]=e,e=A[i+3828>>2]+A[i+3892>>2]|0,b=A[i+3888>>2],a=b+A[i+3824>>2]|0,A[i+3888>>2]=a,e=a>>>0<b>>>0?e+1|0:e,A[i+3892>>2]=e,A[i+3824>>2]=a,A[i+3828>>2]=e,e=A[i+
3836>>2]+A[i+3900>>2]|0,a=A[i+3896>>2],n=a+A[i+3832>>2]|0,A[i+3896>>2]=n,e=n>>>0<a>>>0?e+1|0:e,A[i+3900>>2]=e,A[i+3832>>2]=n,A[i+3836>>2]=e,a=0,N=N+32|0,!(N>>>0<
k>>>0))break}r:{a:{if(n=f?r:16,b=n>>>1|0,b)for(y=f||k2,g=0,c=n2<<2;;){if((g|0)==8)break A;if(a=g<<1,a>>>0>n>>>0)break a;if((n|0)==(a|0)||(w=o2+(g<<3)|0,e=A[w>>2],
t=c+(y+(a<<4)|0)|0,A[t>>2]=A[w+4>>2],(n-a|0)==1))break A;if(A[t+16>>2]=e,g=g+1|0,(b|0)==(g|0))break}break r}u=u-16|0;a:{if(i=n>>>0>=a>>>0,i){if(i)break a;o()}o()}
o()}break e}n=k,N=f,g=r,a=A[i>>2];r:{if(a>>>0<=6){G=(a|0)==1||(a|0)==4?16:32;break r}if(G=42,(a|0)==11||(G=34,a>>>0>10))break r;e=u-16|0,u=e,v[e+3|0]=0,v[e+4|0]=
32,v[e+5|0]=48,v[e+6|0]=64,v[e+7|0]=28,v[e+8|0]=28,v[e+9|0]=32,v[e+10|0]=28,v[e+11|0]=32,v[e+12|0]=48,v[e+13|0]=64,v[e+14|0]=32,v[e+15|0]=64;a:{if(a>>>0<=12){u=
e+16|0,e=C[a+(e+3|0)|0];break a}break A}G=50-(e>>>1|0)|0}a=3136,l=i+3136|0;r:{if(!(A[i+24>>2]|A[i+28>>2])){for(;;)if(d(i+a|0,0,40),a=a+40|0,(a|0)==3336)break r}
for(b=i+32|0,a=0,y=(p&3)<<2;c=y+(b+(a<<5)|0)|0,e=A[c>>2],w=l+(a<<3)|0,A[w>>2]=A[c+16>>2],A[w+4>>2]=e,a=a+1|0,(a|0)!=25;);}r:{if(n>>>0<129){a:{b:{if(n)for(t=i+1088|
0,L=(G>>>1|0)-1|0,E=l+(L<<3)|0,R=(p&3)<<2;;){if(h=n>>>0<G>>>0?n:G,e=h>>>1|0,e)for(z=e>>>0>=25?25:e,a=0;;){for(W=l+(a<<3)|0,b=W,I=A[b>>2],M=A[b+4>>2],b=R+((a<<5)+
t|0)|0,e=A[b>>2],Y=A[b+16>>2],y=e,b=0,w=0,c=0,Q=0;D=c,c=Y,s=b<<3,B=56-s|0,e=B&31,(B&63)>>>0>=32?e=y>>>e|0:e=((1<<e)-1&y)<<32-e|c>>>e,B=e&255,c=s&31,(s&63)>>>0>=
32?(e=B<<c,c=0):(e=(1<<c)-1&B>>>32-c,c=B<<c),c=D|c,Q=e|Q,e=w,b=b+1|0,e=b?e:e+1|0,w=e,!!((b|0)!=8|e););if(A[W>>2]=c^I,A[W+4>>2]=Q^M,a=a+1|0,(z|0)==(a|0))break}if(n=
n-h|0,!(n|!N)){if(L>>>0<=24){n=A[E+4>>2]^-2147483648,A[E>>2]=A[E>>2],A[E+4>>2]=n,I2(l,g>>>0<11);break b}break A}if(t=(h<<4)+t|0,I2(l,0),!n)break}if(!N)break a}for(E=
(p&3)<<2;;){if(I=g>>>0<G>>>0?g:G,g=g-I|0,e=I>>>1|0,e)for(B=e>>>0>=25?25:e,a=0;;){for(e=l+(a<<3)|0,n=A[e>>2],y=A[e+4>>2],b=0,w=0,c=0,Q=0;M=c,c=n,Y=b<<3,t=56-Y|0,
e=t&31,(t&63)>>>0>=32?e=y>>>e|0:e=((1<<e)-1&y)<<32-e|c>>>e,t=e&255,c=Y&31,(Y&63)>>>0>=32?(e=t<<c,c=0):(e=(1<<c)-1&t>>>32-c,c=t<<c),c=M|c,Q=e|Q,e=w,b=b+1|0,e=b?e:
e+1|0,w=e,!!((b|0)!=8|e););if(e=E+((a<<5)+N|0)|0,A[e>>2]=Q,A[e+16>>2]=c,a=a+1|0,(B|0)==(a|0))break}if(!g)break r;N=(I<<4)+N|0,I2(l,0)}}for(n=i+32|0,a=0,b=(p&3)<<
2;y=l+(a<<3)|0,e=A[y>>2],g=b+(n+(a<<5)|0)|0,A[g>>2]=A[y+4>>2],A[g+16>>2]=e,a=a+1|0,(a|0)!=25;);break r}u=u-16|0,n>>>0>128&&o(),o()}}if(n=A[i>>2],n-11>>>0>=4294967292){
e=u-16|0,u=e,v[e+3|0]=0,v[e+4|0]=32,v[e+5|0]=48,v[e+6|0]=64,v[e+7|0]=28,v[e+8|0]=28,v[e+9|0]=32,v[e+10|0]=28,v[e+11|0]=32,v[e+12|0]=48,v[e+13|0]=64,v[e+14|0]=32,
v[e+15|0]=64;e:{if(n>>>0<=12){u=e+16|0,e=C[n+(e+3|0)|0];break e}break A}if((e&254)==100)break i}if(p=p+1|0,!(p>>>0<$[i+4>>2]))break}return}o()}u=u-16|0,o()}function I2(i,k){
for(var f=0,r=0,e=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0,G=0,y=0,E=0,s=0,m=0,M=0,Y=0,D=0,I=0,Z=0,L=0,U=0,N=0,z=0,j=0,W=0,R=0,H=0,p=0,S=0,x=0,f2=0,k2=0,n2=0,
c2=0,o2=0,w2=0,B2=0,l2=0,h2=0,Q2=0,C2=0,G2=0,d2=0,z2=0,J2=0,j2=0,q2=0,T2=0,$2=0,_2=0,A0=0,i0=0,e0=0,f0=0,a0=0,r0=0,b0=0,k0=0,n0=0,c0=0,t0=0,u0=0;f=i+a|0,y=A[f>>
2]^y,M=A[f+4>>2]^M,c=A[f+8>>2]^c,B=A[f+12>>2]^B,Y=A[f+16>>2]^Y,m=A[f+20>>2]^m,D=A[f+24>>2]^D,E=A[f+28>>2]^E,g=A[f+32>>2]^g,t=A[f+36>>2]^t,a=a+40|0,(a|0)!=200;);
for(e=i+200|0;;){A:{if(b=i,r=A[i+144>>2],p=A[i+148>>2],a=A[i+192>>2],x=A[i+196>>2],f=c,I=(f<<1|(B&-2147483648)>>>31)^g,Q=I^A[i>>2],Z=((B&2147483647)<<1|f>>>31)^
t,h=Z^A[i+4>>2],L=h,f=D,U=(f<<1|(E&-2147483648)>>>31)^c,w=U^A[i+96>>2],s=((E&2147483647)<<1|f>>>31)^B,n=s^A[i+100>>2],f=(w&2097151)<<11,i=n>>>21|0,n=(n&2097151)<<
11|(w&-2097152)>>>21,l=i|f,f=n,n=Y,N=(n<<1|(m&-2147483648)>>>31)^y,c=N^A[b+48>>2],B=M,z=B^((m&2147483647)<<1|n>>>31),w=z^A[b+52>>2],n=(c&1048575)<<12,G=(w&1048575)<<
12|(c&-1048576)>>>20,i=w>>>20|n,c=i,i=A[S+4220>>2]^(i^-1)&l^h,q2=i,f2=A[S+4216>>2]^(G^-1)&f^Q,A[e>>2]=f2,A[e+4>>2]=i,h=r,r=g,g=r<<1,j=((t&2147483647)<<1|r>>>31)^
m,i=j^p,n=i,W=((t&-2147483648)>>>31|g)^Y,r=W^h,w=r<<21,t=(i&2047)<<21|r>>>11,i=t&(l^-1)^c,T2=i,g=(n&-2048)>>>11|w,k2=g&(f^-1)^G,A[e+8>>2]=k2,A[e+12>>2]=i,r=e,h=
f,f=y,y=f<<1,f=(B&2147483647)<<1|f>>>31,R=((B&-2147483648)>>>31|y)^D,e=R^a,H=f^E,i=H^x,a=i,f=e,e=f<<14,f=(i&262143)<<14|f>>>18,i=f&(t^-1)^l,$2=i,a=(a&-262144)>>>
18|e,n2=a&(g^-1)^h,A[r+16>>2]=n2,A[r+20>>2]=i,i=(f^-1)&L^t,_2=i,c2=(a^-1)&Q^g,A[r+24>>2]=c2,A[r+28>>2]=i,i=(L^-1)&c^f,A0=i,o2=(Q^-1)&G^a,A[r+32>>2]=o2,A[r+36>>2]=
i,k&&(w2|0)==23)break A;if(w2=w2+1|0,G=A[b+128>>2],Q=A[b+132>>2],c=A[b+176>>2],y=A[b+180>>2],a=r,f=W^A[b+24>>2],i=j^A[b+28>>2],h=f<<28|(i&-16)>>>4,n=(i&15)<<28|
f>>>4,g=n,f=I^A[b+80>>2],i=Z^A[b+84>>2],r=f<<3|(i&-536870912)>>>29,e=(i&536870911)<<3|f>>>29,B=e,f=r,r=R^A[b+72>>2],i=H^A[b+76>>2],l=r<<20|(i&-4096)>>>12,i=(i&4095)<<
20|r>>>12,w=i,i=(i^-1)&e^n,i0=i,B2=(l^-1)&f^h,A[a+40>>2]=B2,A[a+44>>2]=i,n=G^N,i=(n&524287)<<13,r=i,e=Q^z,i=e>>>19|0,t=(e&524287)<<13|(n&-524288)>>>19,l2=t&(f^-1)^
l,Q=i|r,i=Q&(B^-1)^w,e0=i,A[a+48>>2]=l2,A[a+52>>2]=i,n=f,c=c^U,f=(c&7)<<29,r=y^s,i=r>>>3|0,r=(r&7)<<29|(c&-8)>>>3,h2=r&(t^-1)^n,f=i|f,i=f&(Q^-1)^B,f0=i,A[a+56>>
2]=h2,A[a+60>>2]=i,i=(f^-1)&g^Q,a0=i,Q2=(r^-1)&h^t,A[a+64>>2]=Q2,A[a+68>>2]=i,i=(g^-1)&w^f,r0=i,C2=(h^-1)&l^r,A[a+72>>2]=C2,A[a+76>>2]=i,c=A[b+152>>2],Q=A[b+156>>
2],h=A[b+160>>2],y=A[b+164>>2],f=N^A[b+8>>2],i=z^A[b+12>>2],l=f<<1|(i&-2147483648)>>>31,n=(i&2147483647)<<1|f>>>31,t=n,f=W^A[b+104>>2],i=j^A[b+108>>2],r=f<<25|(i&
-128)>>>7,e=(i&127)<<25|f>>>7,G=e,f=r,i=s^A[b+60>>2],w=i,r=U^A[b+56>>2],B=r<<6,i=(i&67108863)<<6|r>>>26,r=(i^-1)&e^n,b0=r,w=(w&-67108864)>>>26|B,M=(w^-1)&f^l,A[a+
80>>2]=M,A[a+84>>2]=r,n=i,i=Q^H,e=i,r=c^R,c=r<<8,B=(i&16777215)<<8|r>>>24,i=B&(G^-1)^n,k0=i,Q=(e&-16777216)>>>24|c,G2=Q&(f^-1)^w,A[a+88>>2]=G2,A[a+92>>2]=i,e=f,
r=G,i=y^Z,G=i,f=h^I,c=f<<18,f=(i&16383)<<18|f>>>14,i=f&(B^-1)^r,n0=i,r=e,e=(G&-16384)>>>14|c,d2=r^e&(Q^-1),A[a+96>>2]=d2,A[a+100>>2]=i,i=(f^-1)&t^B,c0=i,L=(e^-1)&
l^Q,A[a+104>>2]=L,A[a+108>>2]=i,i=(t^-1)&n^f,t0=i,z2=(l^-1)&w^e,A[a+112>>2]=z2,A[a+116>>2]=i,G=A[b+136>>2],t=A[b+140>>2],c=A[b+184>>2],Q=A[b+188>>2],f=R^A[b+32>>
2],i=H^A[b+36>>2],h=f<<27|(i&-32)>>>5,w=(i&31)<<27|f>>>5,g=w,i=z^A[b+92>>2],f=N^A[b+88>>2],e=f<<10,n=(i&4194303)<<10|f>>>22,B=n,f=(i&-4194304)>>>22|e,l=I^A[b+40>>
2],r=(l&268435455)<<4,e=Z^A[b+44>>2],i=e>>>28|0,l=(e&268435455)<<4|(l&-268435456)>>>28,i=i|r,r=(i^-1)&n^w,m=r,E=(l^-1)&f^h,A[a+120>>2]=E,A[a+124>>2]=r,w=i,i=t^s,
e=i,r=G^U,n=r<<15,y=(i&131071)<<15|r>>>17,i=y&(B^-1)^w,Y=i,t=(e&-131072)>>>17|n,J2=t&(f^-1)^l,A[a+128>>2]=J2,A[a+132>>2]=i,n=f,c=c^W,f=(c&255)<<24,r=Q^j,i=r>>>8|
0,r=(r&255)<<24|(c&-256)>>>8,j2=r&(t^-1)^n,f=i|f,i=f&(y^-1)^B,D=i,A[a+136>>2]=j2,A[a+140>>2]=i,i=(f^-1)&g^y,u0=i,p=(r^-1)&h^t,A[a+144>>2]=p,A[a+148>>2]=i,i=(g^-1)&
w^f,x=i,g=(h^-1)&l^r,A[a+152>>2]=g,A[a+156>>2]=i,c=A[b+120>>2],t=A[b+124>>2],h=A[b+168>>2],Q=A[b+172>>2],e=U^A[b+16>>2],f=(e&3)<<30,r=s^A[b+20>>2],i=r>>>2|0,l=(r&
3)<<30|(e&-4)>>>2,w=i|f,s=w,e=R^A[b+112>>2],f=(e&33554431)<<7,r=H^A[b+116>>2],i=r>>>25|0,r=(r&33554431)<<7|(e&-33554432)>>>25,n=i|f,G=n,f=r,B=W^A[b+64>>2],r=(B&
511)<<23,e=j^A[b+68>>2],i=e>>>9|0,e=(e&511)<<23|(B&-512)>>>9,i=i|r,n=(i^-1)&n^w,r=(e^-1)&f^l,A[a+160>>2]=r,A[a+164>>2]=n,y=r^(E^(M^(f2^B2))),M=n^(m^(b0^(q2^i0))),
n=i,c=c^I,r=(c&8388607)<<9,w=e,e=t^Z,i=e>>>23|0,E=(e&8388607)<<9|(c&-8388608)>>>23,e=w^E&(f^-1),A[a+168>>2]=e,t=i|r,i=t&(G^-1)^n,A[a+172>>2]=i,c=e^(J2^(G2^(l2^k2))),
B=i^(Y^(k0^(T2^e0))),r=f,f=h^N,i=Q^z,h=f<<2|(i&-1073741824)>>>30,e=r^h&(E^-1),A[a+176>>2]=e,r=(i&1073741823)<<2|f>>>30,i=G^r&(t^-1),A[a+180>>2]=i,Y=e^(j2^(d2^(h2^
n2))),m=i^(D^(n0^($2^f0))),i=(h^-1)&l^E,A[a+184>>2]=i,f=(r^-1)&s^t,A[a+188>>2]=f,D=i^(p^(L^(c2^Q2))),E=f^(u0^(c0^(_2^a0))),i=(l^-1)&w^h,A[a+192>>2]=i,f=(s^-1)&n^
r,A[a+196>>2]=f,g=i^(g^(z2^(o2^C2))),t=f^(x^(t0^(A0^r0))),i=a,e=b,S=S+8|0,(S|0)!=192)continue}break}}function G0(i,k){i=i|0,k=k|0;var f=0;A[i+8>>2]=A[k+5792>>2],
f=A[k+5788>>2],A[i>>2]=A[k+5784>>2],A[i+4>>2]=f}function y0(i,k,f){i=i|0,k=k|0,f=f|0;var r=0,e=0;if(A2(i,$[i+5780>>2]>8?12:1),f){for(e=i+5696|0,i=0;r=F((i>>>0)%
(f>>>0)|0,24)+k|0,r2(e,5,i,A[r>>2],A[r+4>>2]),i=i+1|0,(i|0)!=4;);return}o()}function E0(i,k,f,r,e,a){return i=i|0,k=k|0,f=f|0,r=r|0,e=e|0,a=a|0,Z2(A[i+5788>>2],
A[i+5792>>2],f,r,a),1}function Z2(i,k,f,r,e){var a=0,b=0,n=0,c=0;A:{i:{if(k>>>0<273){if(i?a=31-Y2(i-1^i)|0:a=32,!a)break A;if(c=r<<3,b=(c>>>0)/(a>>>0)|0,b>>>0>k>>>
0)break i;if(F2(f,r,a,0,e,b),a>>>0<=c>>>0)for(r=0;n=((A[(r<<2)+e>>2]^-1)+i|0)+n|0,r=r+1|0,(b|0)!=(r|0););if((k|0)!=(b|0))for(f=k-b<<2,k=(b<<2)+e|0,r=f+k|0,i=i-1|
0,f=a&31;r=r-4|0,A[r>>2]=i&n,n=n>>>f|0,(k|0)!=(r|0););return}u=u-16|0,k>>>0>272&&o(),o()}o()}o()}function s0(i,k,f,r,e){i=i|0,k=k|0,f=f|0,r=r|0,e=e|0;var a=0,b=0,
n=0,c=0,t=0;if(a=u-16|0,u=a,A[i+4>>2]=4,b=A[k+4>>2],A[i+5760>>2]=A[k>>2],A[i+5764>>2]=b,b=A[k+12>>2],A[i+5768>>2]=A[k+8>>2],A[i+5772>>2]=b,v2(i,i+5696|0,5),T(i,
k+16|0,2),A[i+12>>2]=A[i+16>>2],f)for(b=A[k+32>>2],n=A[k+36>>2],c=A[k+40>>2],t=A[k+44>>2],k=0;A[a>>2]=k+b,A[a+4>>2]=k+n,A[a+8>>2]=k+c,A[a+12>>2]=k+t,T(i,a,1),P(
i,r,e),V(i,r,e),k=k+1|0,(f|0)!=(k|0););u=a+16|0}function v2(i,k,f){var r=0,e=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0;c=A[i+8>>2];A:{i:{if(c>>>0>3||(e=X[i+20>>1],(e|
0)!=(f&6))||(r=A[i>>2],r>>>0>6))break i;e:switch(r-1|0){case 0:case 3:break e;default:break i}if(!e)break A;for(l=i+1088|0,h=e>>>0>=128?128:e,e=0,r=0;a=r,r=t<<4,
b=r+l|0,n=k+r|0,r=a|A[b>>2]^A[n>>2],w=A[b+4>>2]^A[n+4>>2]|w,e=A[b+8>>2]^A[n+8>>2]|e,B=A[b+12>>2]^A[n+12>>2]|B,t=t+1|0,(h|0)!=(t|0););if(r=r?0:-2147483648,e=e?0:
-2147483648,(r&e)==-2147483648?a=((w?0:-2147483648)&(B?0:-2147483648))==-2147483648:a=0,a)break A}A[i+12>>2]=c,A[i+20>>2]=0}A[i+16>>2]=c,P(i,k,f),A[i+12>>2]=A[i+
16>>2]}function m0(i,k,f,r,e,a){i=i|0,k=k|0,f=f|0,r=r|0,e=e|0,a=a|0;var b=0;A[i+4>>2]=A[k+20>>2],b=A[k+4>>2],A[i+5760>>2]=A[k>>2],A[i+5764>>2]=b,b=A[k+12>>2],A[i+
5768>>2]=A[k+8>>2],A[i+5772>>2]=b,v2(i,i+5696|0,5),T(i,6384,2),i2(i,f,r),V(i,e,a),A2(i,$[i+5780>>2]>8?12:1),K2(i,k,6400),P(i,e,a),V(i,e,a)}function K2(i,k,f){var r=0,
e=0,a=0,b=0,n=0,c=0;r=A[k>>2],e=A[k+4>>2],a=A[k+8>>2],b=A[k+12>>2],n=A[i+5776>>2],c=A[k+16>>2],A[i+4>>2]=A[k+20>>2],k=1<<(F((n>>>0)%5|0,5)-c|0)+5,A[i+5760>>2]=k+
r,A[i+5764>>2]=k+e,A[i+5768>>2]=k+a,A[i+5772>>2]=k+b,v2(i,i+5696|0,5),T(i,f,2)}function M0(i,k,f,r,e,a){i=i|0,k=k|0,f=f|0,r=r|0,e=e|0,a=a|0,K2(i,k,6432),P(i,f,r),
V(i,e,a)}function Y0(i,k){i=i|0,k=k|0;var f=0;A[i+8>>2]=A[k+17424>>2],f=A[k+17420>>2],A[i>>2]=A[k+17416>>2],A[i+4>>2]=f}function D0(i,k,f){i=i|0,k=k|0,f=f|0;var r=0,
e=0;f||(u=u-16|0,o()),f=A[k+8>>2],r=A[k+12>>2],e=A[k+16>>2],A[i+17344>>2]=e,A[i+17348>>2]=e,A[i+17352>>2]=e,A[i+17356>>2]=e,A[i+17360>>2]=r,A[i+17364>>2]=r,A[i+
17368>>2]=r,A[i+17372>>2]=r,A[i+17376>>2]=f,A[i+17380>>2]=f,A[i+17384>>2]=f,A[i+17388>>2]=f,f=i+11648|0,L2(f,A[i+17396>>2],A[i+17400>>2],3),i2(f,A[k>>2],A[k+4>>
2]),L2(i+256|0,A[i+17396>>2],A[i+17400>>2],0),L2(i+5952|0,A[i+17396>>2],A[i+17400>>2],1),A[i+268>>2]=A[i+272>>2],A[i+5964>>2]=A[i+5968>>2]}function L2(i,k,f,r){
var e=0,a=0;if(e=u-256|0,u=e,A2(i,k),d(e,0,256),a=(f|0)==24?1:f>>>2|0,k=a-1|0,k>>>0<=15){k=(k<<4)+e|0,f=r&255,A[k>>2]=f,A[k+4>>2]=f,A[k+8>>2]=f,A[k+12>>2]=f,P(i,
e,a),u=e+256|0;return}u=u-16|0,o()}function F0(i,k,f,r,e,a){return i=i|0,k=k|0,f=f|0,r=r|0,e=e|0,a=a|0,Z2(A[i+17420>>2],A[i+17424>>2],f,r,a),1}function I0(i,k,f,r,e){
i=i|0,k=k|0,f=f|0,r=r|0,e=e|0;var a=0,b=0,n=0,c=0,t=0;if(a=u-16|0,u=a,U2(i,2464,k,k+16|0),f)for(b=A[k+32>>2],n=A[k+36>>2],c=A[k+40>>2],t=A[k+44>>2],k=0;A[a>>2]=
k+b,A[a+4>>2]=k+n,A[a+8>>2]=k+c,A[a+12>>2]=k+t,V(N2(i,a,4,r,e),r,e),k=k+1|0,(f|0)!=(k|0););u=a+16|0}function U2(i,k,f,r){var e=0,a=0;e=u-96|0,u=e,a=A[i+17356>>2],
A[e+8>>2]=A[i+17352>>2],A[e+12>>2]=a,a=A[i+17348>>2],A[e>>2]=A[i+17344>>2],A[e+4>>2]=a,a=A[i+17364>>2],A[e+16>>2]=A[i+17360>>2],A[e+20>>2]=a,a=A[i+17372>>2],A[e+
24>>2]=A[i+17368>>2],A[e+28>>2]=a,a=A[i+17380>>2],A[e+32>>2]=A[i+17376>>2],A[e+36>>2]=a,a=A[i+17388>>2],A[e+40>>2]=A[i+17384>>2],A[e+44>>2]=a,a=A[k+4>>2],A[e+48>>
2]=A[k>>2],A[e+52>>2]=a,a=A[k+12>>2],A[e+56>>2]=A[k+8>>2],A[e+60>>2]=a,k=A[f+12>>2],A[e+72>>2]=A[f+8>>2],A[e+76>>2]=k,k=A[f+4>>2],A[e+64>>2]=A[f>>2],A[e+68>>2]=
k,k=A[r+12>>2],A[e+88>>2]=A[r+8>>2],A[e+92>>2]=k,k=A[r+4>>2],A[e+80>>2]=A[r>>2],A[e+84>>2]=k,v2(i+11648|0,e,6),u=e+96|0}function N2(i,k,f,r,e){var a=0,b=0,n=0,c=0,
t=0,w=0;a=u-32|0,u=a,c=A[i+17400>>2],b=c>>>2|0;A:{i:{e:{if(c>>>0<68){c=(F(e>>>0>b>>>0,5696)+i|0)+256|0,A[c+4>>2]=f,t=i+11648|0;r:{if((f|0)!=1){for(f=0;;){if(n=A[k+
12>>2],A[a+8>>2]=A[k+8>>2],A[a+12>>2]=n,n=A[k+4>>2],A[a>>2]=A[k>>2],A[a+4>>2]=n,A[a+16>>2]=f,A[a+20>>2]=f,A[a+24>>2]=f,A[a+28>>2]=f,P(t,a,2),V(t,i,b),f){if(n=F(
f-1|0,b),n>>>0>e>>>0)break i;if(w=e-n|0,w>>>0<b>>>0)break A;g2(i,b,(n<<4)+r|0,b)}if(P(c,i,b),f=f+1|0,!(F(b,f)>>>0<=e>>>0))break}break r}if(k=A[k>>2],A[a>>2]=k,A[a+
4>>2]=k,A[a+8>>2]=k,A[a+12>>2]=k,f=0,k=A[1245],A[a+16>>2]=A[1244],A[a+20>>2]=k,k=A[1247],A[a+24>>2]=A[1246],A[a+28>>2]=k,P(t,a,2),V(t,i,b),P(c,i,b),!e)break r;for(e=
(e<<4)+r|0;;){if(!b)break e;if(t=A[r+12>>2],n=A[r+8>>2],w=A[r+4>>2],k=(f>>>0)/(b>>>0)|0,k=A[((f-F(k,b)<<4)+i|0)+((k+1&3)<<2)>>2],A[a>>2]=k^A[r>>2],A[a+4>>2]=k^w,
A[a+8>>2]=k^n,A[a+12>>2]=k^t,P(c,a,1),f=f+1|0,r=r+16|0,(e|0)==(r|0))break}}return u=a+32|0,c}u=u-16|0,b>>>0>16&&o(),o()}o()}u=u-16|0;i:{if(i=e>>>0>=n>>>0,i){if(i)
break i;o()}o()}o()}u=u-16|0,b>>>0>w>>>0&&o(),o()}function Z0(i,k,f,r,e,a){i=i|0,k=k|0,f=f|0,r=r|0,e=e|0,a=a|0;var b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0,G=0,y=0,
E=0,s=0,m=0,M=0,Y=0,D=0,I=0,Z=0,L=0;b=u-864|0,u=b;A:{i:{e:{r:{a:{b:{f:{if(B=A[i+17424>>2],B>>>0>=2)for(t=A[i+17416>>2],h=t>>>1|0,G=t>>>2|0,y=t<<1,Y=b+800|0,D=r-
t|0,E=b+784|4,I=t>>>0<66;;){if(d(b,0,512),d(b+512|0,0,256),!I)break f;for(g=B>>>1|0,w=0;;){for(n=(w^-1)+g|0,s=n>>>0>=3?3:n,m=s+1|0,Q=w+1|0,Z=w+2|0,L=w+3|0,n=0;;){
if(c=F(n+w|0,t)<<1,c>>>0>r>>>0)break A;if(M=r-c|0,M>>>0<y>>>0)break e;if(r2(b,h,n,f+c|0,y),c=(n|0)!=(s|0),n=n+1|0,!c)break}for(n=0,A[b+776>>2]=0,A[b+768>>2]=0,A[b+
772>>2]=0,A[b+784>>2]=0,A[E>>2]=0,A[E+4>>2]=0,A[E+8>>2]=0,A[b+800>>2]=w,A[b+804>>2]=Q,A[b+808>>2]=Z,A[b+812>>2]=L,A[b+824>>2]=m,A[b+816>>2]=b,A[b+820>>2]=h,c=b+
512|0,A[b+828>>2]=c,A[b+832>>2]=G,A[b+848>>2]=l,A[b+852>>2]=l,A[b+856>>2]=l,A[b+860>>2]=l,U2(i,6448,k,b+848|0),V(N2(i,Y,m,b,h),c,G);;){if(c=F(n+w|0,t),c>>>0>r>>>
0)break A;if(Q=r-c|0,Q>>>0<t>>>0)break i;if(e2(b+512|0,G,n,f+c|0,t),c=(n|0)!=(s|0),n=n+1|0,!c)break}if(w=w+m|0,!(g>>>0>w>>>0))break}c=B&1;g:{if(!c)break g;if(n=
F(t,B),n>>>0>r>>>0)break b;if(w=F(B-1|0,t),w>>>0>n>>>0)break a;if(n=F(t,g),n>>>0>D>>>0)break r;if(!t)break g;J(f+n|0,f+w|0,t)}if(l=l+1|0,B=c+g|0,!(B>>>0>1))break}
r2(e,a,0,f,r),u=b+864|0;return}u=u-16|0,h>>>0>32&&o(),o()}u=u-16|0,r>>>0<n>>>0&&o(),o()}u=u-16|0;a:{b:{if(r>>>0>=w>>>0){if(r>>>0<n>>>0)break b;if(n>>>0>=w>>>0)break a;
o()}o()}o()}o()}o()}u=u-16|0,y>>>0>M>>>0&&o(),o()}u=u-16|0,t>>>0>Q>>>0&&o(),o()}u=u-16|0;A:{if(i=r>>>0>=c>>>0,i){if(i)break A;o()}o()}o()}function L0(i,k,f,r,e,a){
i=i|0,k=k|0,f=f|0,r=r|0,e=e|0,a=a|0;var b=0,n=0;b=u-16|0,u=b,n=A[k+16>>2]-1|0,A[b>>2]=n,A[b+4>>2]=n,A[b+8>>2]=n,A[b+12>>2]=n,U2(i,6464,2464,b),V(N2(i,k,A[k+20>>
2],f,r),e,a),u=b+16|0}function u2(i,k,f,r){var e=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0,G=0,y=0,E=0,s=0,m=0,M=0,Y=0,D=0,I=0,Z=0,L=0,U=0;e=u-112|0,u=e,M=A[k>>
2],Y=A[k+4>>2],D=A[k+8>>2],I=A[k+12>>2],a=A[k+16>>2],b=A[k+20>>2],n=A[k+24>>2],c=A[k+28>>2],t=A[k+32>>2],w=A[k+36>>2],B=A[k+40>>2],l=A[k+44>>2],k=A[r+48>>2],h=A[r>>
2],g=A[r+4>>2],Q=A[r+8>>2],G=A[r+12>>2],y=A[r+16>>2],E=A[r+20>>2],s=A[r+24>>2],m=A[r+28>>2],Z=A[r+32>>2],L=A[r+36>>2],U=A[r+40>>2],r=A[r+44>>2];A:{if(!i){A[e>>2]=
M,A[e+4>>2]=Y,A[e+8>>2]=D,A[e+12>>2]=I,A[e+16>>2]=0,A[e+20>>2]=0,A[e+24>>2]=0,A[e+28>>2]=0,A[e+32>>2]=a,A[e+36>>2]=b,A[e+40>>2]=n,A[e+44>>2]=c,A[e+48>>2]=t,A[e+
52>>2]=w,A[e+56>>2]=B,A[e+60>>2]=l,A[e+64>>2]=k,A[e+68>>2]=k,A[e+72>>2]=k,A[e+76>>2]=k,A[e+80>>2]=h,A[e+84>>2]=g,A[e+88>>2]=Q,A[e+92>>2]=G,A[e+96>>2]=y,A[e+100>>
2]=E,A[e+104>>2]=s,A[e+108>>2]=m,v2(f,e,7),A[e>>2]=Z>>>16,A[e+4>>2]=L>>>16,A[e+8>>2]=U>>>16,A[e+12>>2]=r>>>16,T(f,e,2),A[f+12>>2]=A[f+16>>2];break A}A[e>>2]=M<<
24|a>>>8,A[e+4>>2]=Y<<24|b>>>8,A[e+8>>2]=D<<24|n>>>8,A[e+12>>2]=I<<24|c>>>8,A[e+16>>2]=a<<24|t>>>8,A[e+20>>2]=b<<24|w>>>8,A[e+24>>2]=n<<24|B>>>8,A[e+28>>2]=c<<24|
l>>>8,i=k<<16,A[e+32>>2]=i|(t<<24|h>>>16),A[e+36>>2]=i|(w<<24|g>>>16),A[e+40>>2]=i|(B<<24|Q>>>16),A[e+44>>2]=i|(l<<24|G>>>16),A[e+48>>2]=h<<16|y>>>16,A[e+52>>2]=
g<<16|E>>>16,A[e+56>>2]=Q<<16|s>>>16,A[e+60>>2]=G<<16|m>>>16,A[e+64>>2]=y<<16|Z>>>16,A[e+68>>2]=E<<16|L>>>16,A[e+72>>2]=s<<16|U>>>16,A[e+76>>2]=m<<16|r>>>16,v2(
f,e,5)}u=e+112|0}function U0(i,k){i=i|0,k=k|0;var f=0;A[i+8>>2]=A[k+17400>>2],f=A[k+17396>>2],A[i>>2]=A[k+17392>>2],A[i+4>>2]=f}function N0(i,k,f,r,e,a){i=i|0,k=
k|0,f=f|0,r=r|0,e=e|0,a=a|0;var b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0;b=u-1088|0,u=b;A:{i:{e:{r:{a:{if(C[i+17432|0]!=2){Z2(A[i+17396>>2],A[i+17400>>2],f,r,a),
k=1;break a}if(B=A[i+17392>>2],h=A[i+17396>>2],w=A[i+17400>>2],d(b+832|0,0,256),t=r>>>2|0,t)for(Q=t>>>0>=16?16:t;l=(b+832|0)+(n<<4)|0,c=(n<<2)+f|0,c=C[c|0]|C[c+
1|0]<<8|(C[c+2|0]<<16|C[c+3|0]<<24),g=c&16711935,c=g<<24|g>>>8|(c<<8|c>>>24)&16711935,A[l>>2]=c,A[l+4>>2]=c,A[l+8>>2]=c,A[l+12>>2]=c,n=n+1|0,(Q|0)!=(n|0););if(A[b+
48>>2]=7,A[b>>2]=k,A[b+4>>2]=k,A[b+8>>2]=k,A[b+12>>2]=k,A[b+16>>2]=0,A[b+20>>2]=0,A[b+24>>2]=0,A[b+28>>2]=0,A[b+32>>2]=0,A[b+36>>2]=0,A[b+40>>2]=0,A[b+44>>2]=0,
r>>>0>=68)break r;if(C[i+17434|0]==1&&(f=b+320|0,d(f,0,512),y2(i,(r&124)>>>0>B>>>0,1,b,f,t),g2(b+832|0,t,f,32)),n=b+832|0,J(b,n,256),f=b+256|0,d(f,0,64),t=b+320|
0,d(t,0,256),A[b+880>>2]=7,A[b+832>>2]=k,A[b+836>>2]=k,A[b+840>>2]=k,A[b+844>>2]=k,A[b+848>>2]=e,A[b+852>>2]=e,A[b+856>>2]=e,A[b+860>>2]=e,A[b+864>>2]=0,A[b+868>>
2]=0,A[b+872>>2]=0,A[b+876>>2]=0,k=B>>>2|0,B>>>0>=68)break e;if(A[i+260>>2]=1,r=i+256|0,u2(!C[i+17433|0],i+17344|0,r,n),T(r,n+32|0,2),P(r,b,k),V(r,t,k),e2(t,16,
0,f,64),w>>>0>=273)break i;if(h?k=31-Y2(h-1^h)|0:k=32,F2(f,64,k,1,a,w),!e){k=0;break a}for(r=A[i+17392>>2],f=A[i+17424>>2],n=0;;){if((n|0)!=(B|0)){if((n|0)==64)
break A;if(e=(b+256|0)+n|0,t=n^-1,k=0,n=n+1|0,c=C[e|0],e=f-(r+t<<3)|0,e=f>>>0>=e>>>0?e:0,!(c<<(e>>>0>=8?8:e)&65280))continue;break a}break}if(k=0,w)for(n=0;k=A[(n<<
2)+a>>2]+k|0,n=n+1|0,(w|0)!=(n|0););k=A[i+17428>>2]==(k|0)}return u=b+1088|0,k|0}u=u-16|0,t>>>0>16&&o(),o()}u=u-16|0,k>>>0>16&&o(),o()}u=u-16|0,w>>>0>272&&o(),o()}
u=u-16|0,o()}function d0(i,k,f,r,e){i=i|0,k=k|0,f=f|0,r=r|0,e=e|0;var a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0,G=0,y=0,E=0,s=0;a=u-576|0,u=a;A:{i:{if(C[i+17434|
0]==1){if(!f)break i;for(h=A[k+32>>2],g=A[k+36>>2],Q=A[k+40>>2],G=A[k+44>>2],y=e<<2,b=i+256|0,E=i+17344|0,s=e>>>0<33;;){if(n=A[k+8>>2],w=A[k+12>>2],B=A[k>>2],l=
A[k+4>>2],t=A[k+20>>2],A[a+80>>2]=A[k+16>>2],A[a+84>>2]=t,t=A[k+28>>2],A[a+88>>2]=A[k+24>>2],A[a+92>>2]=t,A[a+48>>2]=0,A[a>>2]=B,A[a+4>>2]=l,A[a+8>>2]=n,A[a+12>>
2]=w,n=A[a+84>>2],A[a+16>>2]=A[a+80>>2],A[a+20>>2]=n,n=A[a+92>>2],A[a+24>>2]=A[a+88>>2],A[a+28>>2]=n,w=c+h|0,A[a+32>>2]=w,B=c+g|0,A[a+36>>2]=B,l=c+Q|0,A[a+40>>2]=
l,t=c+G|0,A[a+44>>2]=t,C[i+17434|0]==1){if(n=a- -64|0,d(n,0,512),!s)break A;y2(i,$[i+17392>>2]<y>>>0,4,a,n,e),g2(r,e,n,32)}if(A[i+260>>2]=4,u2(!C[i+17433|0],E,b,
a),A[a+64>>2]=w,A[a+68>>2]=B,A[a+72>>2]=l,A[a+76>>2]=t,T(b,a- -64|0,2),P(b,r,e),V(b,r,e),c=c+1|0,(c|0)==(f|0))break}break i}if(b=A[k+12>>2],A[a+8>>2]=A[k+8>>2],
A[a+12>>2]=b,b=A[k+4>>2],A[a>>2]=A[k>>2],A[a+4>>2]=b,b=A[k+20>>2],A[a+16>>2]=A[k+16>>2],A[a+20>>2]=b,b=A[k+28>>2],A[a+24>>2]=A[k+24>>2],A[a+28>>2]=b,A[a+32>>2]=
0,A[a+36>>2]=0,A[a+40>>2]=0,A[a+44>>2]=0,A[a+112>>2]=0,b=a- -64|0,J(b,a,48),A[i+260>>2]=4,n=!C[i+17433|0],t=i+17344|0,i=i+256|0,u2(n,t,i,b),!f)break i;for(b=A[k+
32>>2],n=A[k+36>>2],h=A[k+40>>2],k=A[k+44>>2];A[a>>2]=b+c,A[a+4>>2]=c+n,A[a+8>>2]=c+h,A[a+12>>2]=k+c,T(i,a,2),P(i,r,e),V(i,r,e),c=c+1|0,(c|0)!=(f|0););}u=a+576|
0;return}u=u-16|0,e>>>0>32&&o(),o()}function z0(i,k,f,r,e,a){i=i|0,k=k|0,f=f|0,r=r|0,e=e|0,a=a|0;var b=0,n=0,c=0;b=u-112|0,u=b,c=A[k+20>>2],n=A[k+12>>2],A[b+72>>
2]=A[k+8>>2],A[b+76>>2]=n,n=A[k+4>>2],A[b+64>>2]=A[k>>2],A[b+68>>2]=n,A[b+80>>2]=0,A[b+84>>2]=0,A[b+88>>2]=0,A[b+92>>2]=0,A[b+96>>2]=0,A[b+100>>2]=0,A[b+104>>2]=
0,A[b+108>>2]=0,A[b+48>>2]=1,J(b,b- -64|0,48),p2(i,c,b,f,r,e,a),u=b+112|0}t2=C,o0(K);var b2=[null,l0,G0,y0,E0,s0,m0,M0,Y0,D0,F0,I0,Z0,L0,U0,X2,N0,d0,z0];function p0(){
return O.byteLength>>16}return{memory:Object.create(Object.prototype,{grow:{},buffer:{get:function(){return O}}}),check:B0,finish:h0,plan:g0,start:v0,update:Q0,
window:C0}}return w0({})}
